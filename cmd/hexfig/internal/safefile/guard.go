package safefile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"hexfig/internal/files"
)

// Guard knows what may not be written to. The zero value protects no file.
type Guard struct{ protected map[likeness][]protection }

// likeness is a file's size and time. It is a hash key, so that os.SameFile has few files to compare.
type likeness struct{ size, modified int64 }

func likenessOf(info fs.FileInfo) likeness { return likeness{info.Size(), info.ModTime().UnixNano()} }

type protection struct {
	file   fs.FileInfo
	reason string
}

// Protect forbids a file under all of its names. The reason follows the name in an error.
func (g *Guard) Protect(file fs.FileInfo, reason string) {
	if g.protected == nil {
		g.protected = map[likeness][]protection{}
	}
	key := likenessOf(file)
	g.protected[key] = append(g.protected[key], protection{file, reason})
}

// Allow refuses a protected file. Given a folder to stay within, it also refuses a path that
// a link leads out of that folder, or to another kind of file. It returns the resolved path.
func (g *Guard) Allow(path, within string) (real string, err error) {
	info, err := os.Stat(path)
	if err == nil {
		for _, p := range g.protected[likenessOf(info)] {
			if os.SameFile(info, p.file) {
				return "", fmt.Errorf("%s %s", path, p.reason)
			}
		}
	}
	if real = files.Resolve(path); within == "" {
		return real, nil
	}
	if _, ok := files.Inside(files.Resolve(within), real); !ok {
		const message = "a link leads %s out of the output folder, to %s; to write there, name that place with -o"
		return "", fmt.Errorf(message, path, real)
	}
	if (err != nil || !info.IsDir()) && !strings.EqualFold(filepath.Ext(path), filepath.Ext(real)) {
		const message = "%s is a link to another kind of file, %s, so it is not overwritten; remove the link"
		return "", fmt.Errorf(message, path, real)
	}
	return real, nil
}
