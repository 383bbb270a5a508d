package desk

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// The bounds of the list of files, for a folder that holds much else.
const (
	deepestFolder = 3
	mostFiles     = 3000
)

// A survey is the folder as it stands. Tabs ask for one often.
type survey struct {
	ID     string       `json:"id"`
	Folder string       `json:"folder"`
	Files  []listedFile `json:"files"`
}

type listedFile struct {
	Name    string `json:"name"`
	IsText  bool   `json:"isText"`
	Unsaved bool   `json:"unsaved"`
	Stamp   string `json:"stamp"` // changes when the file is saved; empty if it is not on the disk
}

func (d *Desk) survey(nothing) (survey, error) {
	s := survey{ID: d.id, Folder: filepath.Base(d.folder.dir), Files: []listedFile{}}
	for _, name := range d.names() {
		file := listedFile{Name: name, IsText: isTextFile(name), Unsaved: d.drafts[name] != nil}
		if info, err := d.folder.root.Stat(name); err == nil {
			file.Stamp = strconv.FormatInt(info.Size(), 36) + "-" + strconv.FormatInt(info.ModTime().UnixNano(), 36)
		}
		s.Files = append(s.Files, file)
	}
	return s, nil
}

// names lists, in order, the files that are in the folder or have unsaved text.
func (d *Desk) names() []string {
	names := slices.Collect(maps.Keys(d.drafts))
	for folders := []string{"."}; len(folders) > 0 && len(names) < mostFiles; folders = folders[1:] {
		entries, _ := fs.ReadDir(d.folder.root.FS(), folders[0]) // the live issue reports a folder that has gone
		for _, entry := range entries {
			switch name := strings.TrimPrefix(folders[0]+"/"+entry.Name(), "./"); {
			case checkName(name) != nil:
			case !entry.IsDir():
				names = append(names, name)
			case strings.Count(name, "/") < deepestFolder:
				folders = append(folders, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// settingsName is the name that issue.yaml has here, or should be given.
func (d *Desk) settingsName() string {
	names := d.folder.list(".")
	for _, wanted := range []string{"issue.yaml", "issue.yml"} {
		if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, wanted) }); i >= 0 {
			return names[i]
		}
	}
	return "issue.yaml"
}
