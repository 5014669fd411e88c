package theme

// Tile is art that fills a hex.
type Tile struct {
	Art *Art
}
