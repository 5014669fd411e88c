package maplayout

import "testing"

func TestACartogramsLabelsHaveOneSize(t *testing.T) {
	for _, yaml := range []string{
		"width: 80\nhexes: {0,0: {label: Ohio}, 1,0: {label: Massachusetts}, 1,1: {label: Utah}, 6,0: {label: Guam}}",
		"hexes: {0,0: {label: Ohio, category: a}, 3,0: {label: Massachusetts}, 6,0: {label: Utah}, 9,0: {label: Guam}}",
	} {
		l := laidOut(t, yaml)
		if len(l.Labels) != 4 {
			t.Fatalf("%s has %d labels", yaml, len(l.Labels))
		}
		for _, label := range l.Labels {
			if label.Size != l.Labels[0].Size {
				t.Errorf("%s is %v pixels, but %s is %v",
					label.Written, label.Size, l.Labels[0].Written, l.Labels[0].Size)
			}
		}
	}
}
