package settings

import "github.com/boardpress/boardpress/internal/base/yamlfile"

func (issue *Issue) readGames(v yamlfile.Value) { v.Read(yamlfile.Fields{}) }
