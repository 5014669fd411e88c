package tone

import "image/color"

// Readable returns the colour nearest to ink that has WCAG's contrast for small text, 4.5 to 1, on some ground.
// A translucent ink is first made stronger. A mostly transparent ground is unknown, so ink is trusted there.
func Readable(ink, ground color.NRGBA) color.NRGBA {
	if ground.A < 0x80 || reads(ink, ground) {
		return ink
	}
	// Black or white always reads. The one on the ink's side of the ground keeps more of its look.
	strongest, other := Black, White
	if light(ink) > light(ground) {
		strongest, other = White, Black
	}
	if !reads(strongest, ground) {
		return other
	}
	for percent := 10; ; percent += 10 {
		if mixed := Mix(ink, strongest, percent); reads(mixed, ground) {
			return mixed
		}
	}
}

func reads(ink, ground color.NRGBA) bool {
	const flare, least = 0xffff / 20, 450 // hundredths
	x, y := light(Mix(ground, Opaque(ink), int(ink.A)*100/0xff))+flare, light(ground)+flare
	return 100*max(x, y) >= least*min(x, y)
}

// light is the relative luminance, from 0 to 65,535.
func light(c color.NRGBA) int {
	return int((2126*uint32(linear[c.R]) + 7152*uint32(linear[c.G]) + 722*uint32(linear[c.B])) / 10_000)
}

// linear is the sRGB curve. It is a table because math.Pow differs from one CPU to the next.
var linear = [256]uint16{
	0, 20, 40, 60, 80, 99, 119, 139, 159, 179, 199, 219, 241, 264, 288, 313,
	340, 367, 396, 427, 458, 491, 526, 562, 599, 637, 677, 718, 761, 805, 851, 898,
	947, 997, 1048, 1101, 1156, 1212, 1270, 1330, 1391, 1453, 1517, 1583, 1651, 1720, 1790, 1863,
	1937, 2013, 2090, 2170, 2250, 2333, 2418, 2504, 2592, 2681, 2773, 2866, 2961, 3058, 3157, 3258,
	3360, 3464, 3570, 3678, 3788, 3900, 4014, 4129, 4247, 4366, 4488, 4611, 4736, 4864, 4993, 5124,
	5257, 5392, 5530, 5669, 5810, 5953, 6099, 6246, 6395, 6547, 6700, 6856, 7014, 7174, 7335, 7500,
	7666, 7834, 8004, 8177, 8352, 8528, 8708, 8889, 9072, 9258, 9445, 9635, 9828, 10022, 10219, 10417,
	10619, 10822, 11028, 11235, 11446, 11658, 11873, 12090, 12309, 12530, 12754, 12980, 13209, 13440, 13673, 13909,
	14146, 14387, 14629, 14874, 15122, 15371, 15623, 15878, 16135, 16394, 16656, 16920, 17187, 17456, 17727, 18001,
	18277, 18556, 18837, 19121, 19407, 19696, 19987, 20281, 20577, 20876, 21177, 21481, 21787, 22096, 22407, 22721,
	23038, 23357, 23678, 24002, 24329, 24658, 24990, 25325, 25662, 26001, 26344, 26688, 27036, 27386, 27739, 28094,
	28452, 28813, 29176, 29542, 29911, 30282, 30656, 31033, 31412, 31794, 32179, 32567, 32957, 33350, 33745, 34143,
	34544, 34948, 35355, 35764, 36176, 36591, 37008, 37429, 37852, 38278, 38706, 39138, 39572, 40009, 40449, 40891,
	41337, 41785, 42236, 42690, 43147, 43606, 44069, 44534, 45002, 45473, 45947, 46423, 46903, 47385, 47871, 48359,
	48850, 49344, 49841, 50341, 50844, 51349, 51858, 52369, 52884, 53401, 53921, 54445, 54971, 55500, 56032, 56567,
	57105, 57646, 58190, 58737, 59287, 59840, 60396, 60955, 61517, 62082, 62650, 63221, 63795, 64372, 64952, 65535,
}
