package iconfile

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const square = "<rect fill=\"red\"\n width=\"9\" height=\"9\"/>"

func declaring(entities, body string) string {
	return "<!DOCTYPE svg [\n" + entities + "\n]>\n" + string(wrapped(body))
}

func TestWaysOfSavingAnSVG(t *testing.T) {
	want, err := SVG(wrapped(square), nil)
	if err != nil {
		t.Fatal(err)
	}
	labelled := func(encoding, title string) string {
		return `<?xml version="1.0" encoding="` + encoding + "\"?>\n" +
			string(wrapped("<title>"+title+"</title>"+square))
	}
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(labelled("UTF-16", "Café"))
		return text
	}
	for name, file := range map[string]string{
		"BOM and CRLF":     "\ufeff" + strings.ReplaceAll(labelled("UTF-8", "Café"), "\n", "\r\n"),
		"UTF-16LE":         utf16(unicode.LittleEndian),
		"UTF-16BE":         utf16(unicode.BigEndian),
		"labelled wrongly": labelled("UTF-16", "Café"),
		"Latin-1":          labelled("iso-8859-1", "Caf\xe9"),
		"Illustrator": `<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
			<!ENTITY ns_svg "http://www.w3.org/2000/svg">
			<!ENTITY st0 'fill:red;'>
			]><svg xmlns="&ns_svg;" viewBox="-50 -50 100 100"><rect style="&st0;" width="9" height="9"/></svg>`,
		"Illustrator with its own data": declaring(`<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">`,
			`<switch><foreignObject requiredExtensions="&ns_ai;"/><g>`+square+`</g><circle r="9"/></switch>`),
		"entities within entities": declaring(
			`<!-- <!ENTITY e "x"> --><!ENTITY e "&#101;"><!ENTITY e "y"><!ENTITY c "r&e;d"><!ENTITY unused "<g/>">`,
			strings.Replace(square, "red", "&c;", 1)),
	} {
		if got, err := SVG([]byte(file), nil); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
		}
	}
}

func TestEntitiesThatAreRefused(t *testing.T) {
	const notPlain, tooLarge = "&e0;; an entity must be declared in the file, and hold plain text", "limit of 1 MiB"
	doubling := `<!ENTITY e60 "ha">`
	for i := 59; i >= 0; i-- {
		doubling += fmt.Sprintf(`<!ENTITY e%d "&e%d;&e%[2]d;">`, i, i+1)
	}
	for entities, want := range map[string]string{
		``:                               notPlain,
		`<!ENTITY e0 "<circle r='9'/>">`: notPlain,
		`<!ENTITY e0 "&#60;g/>">`:        notPlain,
		`<!ENTITY e0 SYSTEM "part.xml">`: notPlain,
		`<!ENTITY e0 "&e0;">`:            notPlain,
		doubling:                         tooLarge,
		`<!ENTITY e0 "` + strings.Repeat("x", 2000) + `">`: tooLarge,
	} {
		_, err := SVG([]byte(declaring(entities, square+strings.Repeat("&e0;", 1000))), nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %q", entities, err, want)
		}
	}
}
