package yamlnode

import "hexfig/internal/iconfile"

// Library returns the pictures of the node's source, which all of its files and outputs share.
func (n Node) Library() *iconfile.Library { return &n.doc.session.library }
