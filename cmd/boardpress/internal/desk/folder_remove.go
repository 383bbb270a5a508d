package desk

import (
	"encoding/json"
	"net/http"
	"path"
	"slices"

	"github.com/boardpress/boardpress/internal/doc"
)

// A vacancy is what a removed file had in the issue. It is kept beside that file until it is brought back.
type vacancy struct {
	// Order is the articles as they stood, and Listed this one among them, if it was.
	Order  []string `json:"order"`
	Listed string   `json:"listed"`

	Teasers []string `json:"teasers"`
	Teaser  string   `json:"teaser"`
	// Keys are those of issue.yaml that named it, or a diagram of its, with their values.
	Keys map[string]string `json:"keys"`
	// Earlier gives issue.yaml as it was, by the version of the text that the removal left.
	Earlier map[version]string `json:"earlier"`
	Typed   *draft             `json:"typed"`
}

func vacancyFile(id string) string { return path.Join(keptFolder, id, ".place.json") }

func (d *Desk) vacancyOf(id string) (v vacancy, found bool) {
	content, _, err := d.folder.readAny(vacancyFile(id))
	return v, err == nil && json.Unmarshal(content, &v) == nil
}

// A keptID names what can be brought back.
type keptID struct {
	ID string `json:"id"`
}

// removeFile sets a file aside, and takes it out of issue.yaml. One that is missing, or
// lies outside the folder, is only taken out, and then it is issue.yaml that is kept.
func (c checkedDesk) removeFile(f fileName) (keptID, error) {
	v := vacancy{Order: c.order(c.settings()), Keys: map[string]string{}, Earlier: map[version]string{}, Typed: c.drafts[f.Name]}
	if i := c.indexIn(v.Order, f.Name); i >= 0 {
		v.Listed = v.Order[i]
	}
	for _, k := range c.folder.kept() { // so that neighbours come back in order, whichever is first
		if other, found := c.vacancyOf(k.ID); found {
			v.Order = inFormerPlace(v.Order, other.Listed, other.Order)
		}
	}
	before := c.settings().text
	if err := c.changeSettings(func(s *settingsText) { c.vacate(s, f.Name, &v) }); err != nil {
		return keptID{}, err
	}
	if _, err := c.folder.resolve(f.Name); err != nil || !c.folder.has(f.Name) {
		if c.settings().text == before {
			return keptID{}, refuse(http.StatusNotFound, "There is no file called %s in the issue’s folder.", f.Name)
		}
		kept, err := c.folder.keep(c.settingsName(), []byte(before), "Before "+f.Name+" was taken off the list")
		return keptID{kept.ID}, err
	}
	kept, err := c.remove(f.Name)
	if err != nil {
		_ = c.changeSettings(v.refill) // the first failure is the one to report
		return keptID{}, err
	}
	content, err := json.Marshal(v)
	if err == nil {
		err = c.folder.writeAny(vacancyFile(kept.ID), content, absent)
	}
	return keptID{kept.ID}, err
}

// vacate takes out of issue.yaml whatever would be an error without a file.
func (c checkedDesk) vacate(s *settingsText, name string, v *vacancy) {
	before := s.text
	if listed := s.List("articles"); c.indexIn(listed, name) >= 0 {
		s.setList("articles", slices.DeleteFunc(listed, func(written string) bool { return c.nameOf(written) == name }))
	}
	if teasers, i := c.teaserOf(s, name); i >= 0 {
		v.Teasers, v.Teaser = slices.Clone(teasers), teasers[i]
		s.setTeasers(slices.Delete(teasers, i, i+1))
	}
	for _, key := range []string{"colophon", "cover.image", "cover.diagram"} {
		value := s.Get(key)
		isItsOwn := func(d coverDiagram) bool { return d.name == name && d.id == doc.FoldID(value) }
		if value != "" && (c.nameOf(value) == name || key == "cover.diagram" && slices.ContainsFunc(c.coverDiagrams(), isItsOwn)) {
			v.Keys[key] = value
			s.set(key, "")
		}
	}
	if s.text != before {
		v.Earlier[versionOf([]byte(s.text))] = before
	}
}

// refill undoes vacate, but for what has been chosen otherwise since.
func (v vacancy) refill(s *settingsText) {
	if earlier, isAsLeft := v.Earlier[versionOf([]byte(s.text))]; isAsLeft {
		s.become(earlier, nil)
		return
	}
	if s.Has("articles") {
		s.setList("articles", inFormerPlace(s.List("articles"), v.Listed, v.Order))
	}
	if v.Teaser != "" && hasCover(s) {
		s.setTeasers(inFormerPlace(s.List(teasersKey), v.Teaser, v.Teasers))
	}
	for key, value := range v.Keys {
		if key == "colophon" && !s.Has(key) || key != "colophon" && coverChoice(s) == plainCover {
			s.set(key, value)
		}
	}
}

// inFormerPlace puts an item after the nearest that once stood before it, or else before those that followed it.
func inFormerPlace(items []string, item string, former []string) []string {
	if item == "" || slices.Contains(items, item) {
		return items
	}
	was := max(slices.Index(former, item), 0)
	for _, earlier := range slices.Backward(former[:was]) {
		if i := slices.Index(items, earlier); i >= 0 {
			return slices.Insert(items, i+1, item)
		}
	}
	later := slices.IndexFunc(items, func(other string) bool { return was == 0 || slices.Contains(former, other) })
	if later < 0 {
		return append(items, item)
	}
	return slices.Insert(items, later, item)
}

// restore brings a removed file back to its place, under a new name if another has taken its own.
func (c checkedDesk) restore(k keptID) (fileName, error) {
	kept, content, err := c.folder.readKept(k.ID)
	if err != nil {
		return fileName{}, err
	}
	v, found := c.vacancyOf(kept.ID)
	if !found {
		kept, err = c.bringBack(kept.ID)
		return fileName{kept.Name}, err
	}
	name := kept.Name
	if c.isTaken(name) {
		name = c.freeName(name)
		if i := slices.Index(v.Order, v.Listed); i >= 0 {
			v.Order[i], v.Listed = name, name
		}
		v = vacancy{Order: v.Order, Listed: v.Listed, Typed: v.Typed}
	}
	if err := c.writeAll(map[string][]byte{name: content}, v.refill); err != nil {
		return fileName{}, err
	}
	if v.Typed != nil {
		c.putDraft(draft{Name: name, Text: v.Typed.Text, Base: v.Typed.Base})
	}
	_ = c.folder.root.Remove(vacancyFile(kept.ID)) // at worst it can be brought back twice
	return fileName{name}, nil
}

// listKept leaves out what the issue has again, and typing that comes back with its removed file.
func (d *Desk) listKept(nothing) ([]keptVersion, error) {
	type content struct {
		name    string
		version version
	}
	all, needless := d.folder.kept(), map[content]bool{}
	addTyping := func(typed *draft) {
		if typed != nil {
			needless[content{typed.Name, versionOf([]byte(typed.Text))}] = true
		}
	}
	for _, k := range all {
		_, now, _ := d.folder.read(k.Name) // what cannot be read is like nothing
		needless[content{k.Name, now}] = true
		v, _ := d.vacancyOf(k.ID)
		addTyping(v.Typed)
		addTyping(d.drafts[k.Name])
	}
	return slices.DeleteFunc(append([]keptVersion{}, all...), func(k keptVersion) bool {
		_, was, _ := d.folder.readAny(k.file())
		v, _ := d.vacancyOf(k.ID)
		return needless[content{k.Name, was}] && v.Typed == nil
	}), nil
}
