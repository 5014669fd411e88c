// Package runes cuts text by characters, as columns count them, without copying it.
package runes

// Cut returns the first count characters of a text, or as many as there are, and the rest.
func Cut(text string, count int) (first, rest string) {
	for i := range text {
		if count--; count < 0 {
			return text[:i], text[i:]
		}
	}
	return text, ""
}
