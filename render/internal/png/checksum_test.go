package png

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"math/rand/v2"
	"testing"
)

func TestChecksumsAreThoseOfTheStandardLibrary(t *testing.T) {
	noise := make([]byte, 700)
	rand.NewChaCha8([32]byte{}).Read(noise)
	all := [][]byte{bytes.Repeat([]byte{0xff}, 1<<22)}
	for n := range noise {
		all = append(all, noise[:n])
	}
	for _, data := range all {
		sum := checksumOf(data[:len(data)/3]).then(checksumOf(data[len(data)/3:]))
		if got, want := binary.BigEndian.Uint32(sum.trailer()[2:]), adler32.Checksum(data); got != want {
			t.Fatalf("%d bytes have the sum %x, want %x", len(data), got, want)
		}
	}
}
