// Package link decides where a click in a picture may lead.
package link

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// URL checks a link and returns it in plain ASCII. It allows only
// the schemes that are known to be safe, so a disguised one is refused too.
func URL(link string) (string, error) {
	link = strings.TrimSpace(link)
	if strings.ContainsFunc(link, unicode.IsControl) {
		return "", errors.New("a link can't have a line break, a tab or another control character in it")
	}
	if end := strings.IndexAny(link, ":/?#"); end >= 0 && link[end] == ':' {
		scheme := strings.Map(lowerASCII, link[:end])
		if scheme != "http" && scheme != "https" && scheme != "mailto" {
			return "", fmt.Errorf("a link can't begin with %.40q; use http:, https:, mailto: or a relative path such "+
				"as ./notes.html", link[:end+1])
		}
		link = scheme + link[end:]
	}
	// In a file opened from disk, this would reach for a network share.
	if strings.HasPrefix(link, "//") {
		return "", errors.New("a link to another site needs https: or http: before the two slashes")
	}
	return percentEncode(link), nil
}

func lowerASCII(r rune) rune {
	if r > unicode.MaxASCII {
		return r
	}
	return unicode.ToLower(r)
}

// percentEncode escapes the bytes that a URL can't hold, and keeps the escapes that are there.
func percentEncode(link string) string {
	var url strings.Builder
	for i, b := range []byte(link) {
		escape := b == '%' && i+2 < len(link) && strings.Trim(link[i+1:i+3], "0123456789abcdefABCDEF") == ""
		if escape || ' ' < b && b < unicode.MaxASCII && !strings.ContainsRune("\"%<>\\^`{|}", rune(b)) {
			url.WriteByte(b)
		} else {
			fmt.Fprintf(&url, "%%%02X", b)
		}
	}
	return url.String()
}
