package desk

import (
	"errors"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/yamledit"
	"github.com/boardpress/boardpress/internal/base/source"
)

// needsTheText is the reason for refusing a change that must be typed into issue.yaml.
const needsTheText reason = "settings"

// settingsText is issue.yaml as it is being changed. After one failure it changes no more.
type settingsText struct {
	*yamledit.Document
	text string
	err  error
}

func newSettingsText(text string) *settingsText {
	s := &settingsText{}
	s.become("", nil)
	s.become(text, nil)
	return s
}

func (s *settingsText) become(text string, err error) {
	var parsed *yamledit.Document
	if err == nil {
		parsed, err = yamledit.Parse(text)
	}
	switch {
	case s.err != nil:
	case err != nil:
		s.err = err
	default:
		s.Document, s.text = parsed, text
	}
}

func (s *settingsText) set(path, value string) { s.become(yamledit.Set(s.text, path, value)) }

func (s *settingsText) setList(path string, items []string) {
	s.become(yamledit.SetList(s.text, path, items))
}

func (s *settingsText) setTeasers(ids []string) {
	if len(ids) == 0 {
		s.set(teasersKey, "")
	} else {
		s.setList(teasersKey, ids)
	}
}

// settings returns issue.yaml as the editor has it, or else what a first one would say.
func (d *Desk) settings() *settingsText {
	now, err := d.text(d.settingsName())
	s := newSettingsText(now.Text)
	if now.Saved == absent && !now.Unsaved {
		s.set("title", titleFrom(filepath.Base(d.folder.dir)))
		s.set("cover", "false") // as articles alone have none
	}
	s.become(s.text, err)
	return s
}

// changeSettings saves a change to issue.yaml, and makes it in any unsaved text too.
func (d *Desk) changeSettings(change func(*settingsText)) error {
	name, s := d.settingsName(), d.settings()
	before := s.text
	change(s)
	if s.err != nil || s.text == before && d.drafts[name] == nil {
		return d.offerTheText(s.err)
	}
	defer d.live.Refresh()
	isNew := !d.folder.has(name)
	return d.rewrite(name, func(text string) (string, error) {
		if text != before && (text != "" || !isNew) { // the saved text, under the typing
			saved := newSettingsText(text)
			change(saved)
			return saved.text, d.offerTheText(saved.err)
		}
		return s.text, nil
	})
}

func (d *Desk) offerTheText(err error) error {
	if !errors.Is(err, yamledit.ErrInvalid) && !errors.Is(err, yamledit.ErrUnsafe) {
		return err
	}
	return refuse(http.StatusUnprocessableEntity, "%s %v. Change it in its own text, and save that.", d.settingsName(), err).because(needsTheText)
}

// nameOf gives the name of a file that issue.yaml mentions, which may lie outside the folder.
func (d *Desk) nameOf(written string) string {
	dir := d.folder.dir
	if filepath.IsAbs(written) {
		dir = ""
	}
	return d.live.Name(source.Locate(source.Overlay(nil), dir, filepath.FromSlash(strings.ReplaceAll(written, `\`, "/"))))
}
