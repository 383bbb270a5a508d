package desk

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %#v, want %#v", what, got, wanted)
	}
}

func wantRefusal(t *testing.T, refused *refusal, words string) {
	t.Helper()
	if refused == nil || !strings.Contains(refused.Message, words) {
		t.Errorf("got %v, want a refusal with %q", refused, words)
	}
}

// wantKept checks the contents of all that has been set aside, the latest first.
func (d *testDesk) wantKept(contents ...string) {
	d.tb.Helper()
	var got []string
	for _, k := range d.folder.kept() {
		got = append(got, d.onDisk(k.file()))
	}
	if !slices.Equal(got, contents) {
		d.tb.Errorf("set aside: got %q, want %q", got, contents)
	}
}

func (d *testDesk) look(name string) text { return call[text](d, "look", look{Name: name}) }

func (d *testDesk) save(s saving) *refusal {
	_, refused := try[nothing](d, "save", s)
	return refused
}

// fillDisk makes every write fail half way, until the function returned is called.
func (d *testDesk) fillDisk() (makeRoom func()) {
	set := func(f func(*os.File, []byte) error) {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		fill = f
	}
	usual := fill
	set(func(f *os.File, content []byte) error {
		_ = usual(f, content[:len(content)/2])
		return syscall.ENOSPC
	})
	d.tb.Cleanup(func() { set(usual) })
	return func() { set(usual) }
}

func TestTypingIsCheckedBeforeItIsSaved(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "Words.\n"})
	typed := "Elsewhere 31...Rxe4 won.\n\n```game\n1 e4 e5 2 Nf6\n```\n"
	d.typeText("a.md", typed)
	found := call[marks](d, "marks", look{Name: "a.md"})
	if len(found.Faults) != 1 || found.Faults[0].Line != 4 || len(found.Unchecked) == 0 || found.Unchecked[0].Text != "31...Rxe4" {
		t.Errorf("%+v", found)
	}
	want(t, "before saving", d.onDisk("a.md"), "Words.\n")
	want(t, "the refusal", d.save(saving{Name: "a.md"}), nil)
	want(t, "after saving", d.onDisk("a.md"), typed)
	want(t, "drafts left", len(d.folder.list(draftsFolder)), 0)
}

func TestTypingBackToTheSavedTextLeavesNothingUnsaved(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\r\n"})
	want(t, "unsaved", d.typeText("a.md", "Two\n").Unsaved, true)
	want(t, "unsaved", d.typeText("a.md", "One\n").Unsaved, false)
}

func TestAChangeIsTakenOnlyForTheTextThatItWasMadeIn(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "🨀é one\n"})
	over := d.look("a.md").Revision
	for _, wrong := range []part{{1, 4, 8}, {4, 9, 8}, {7, 4, 8}, {-1, 4, 8}, {4, 7, 7}} {
		_, refused := try[text](d, "type", typing{Name: "a.md", Text: "two", Over: over, Within: &wrong})
		wantRefusal(t, refused, "whole text")
	}
	change := typing{Name: "a.md", Text: "two", Over: over, Within: &part{4, 7, 8}}
	call[text](d, "type", change)
	want(t, "the text", d.look("a.md").Text, "🨀é two\n")
	_, refused := try[text](d, "type", change)
	wantRefusal(t, refused, "whole text")
}

func TestTypingOutlivesTheServer(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	d.typeText("a.md", "```game\n1 e5\n```\n")
	d.restart()
	want(t, "the text", d.look("a.md").Text, "```game\n1 e5\n```\n")
	want(t, "its faults", len(call[marks](d, "marks", look{Name: "a.md"}).Faults), 1)

	d.stop()
	d.put("a.md", "Three\n")
	d.restart()
	want(t, "the disk", d.look("a.md").Disk, diskChanged)
}

func TestAChangeOnTheDiskIsNeverSavedOverUnasked(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	opened := d.look("a.md")
	d.put("a.md", "Two\n") // before the tab has noticed
	now := call[text](d, "type", typing{Name: "a.md", Text: "Mine\n", Over: opened.Revision, Base: opened.Base})
	want(t, "the disk", now.Disk, diskChanged)
	wantRefusal(t, d.save(saving{Name: "a.md"}), "has changed on the disk")

	d.put("a.md", "Six\n") // while the editor is comparing
	wantRefusal(t, d.save(saving{Name: "a.md", Over: &now.Saved}), "has changed on the disk")
	want(t, "the file", d.onDisk("a.md"), "Six\n")

	now = d.look("a.md")
	want(t, "the refusal", d.save(saving{Name: "a.md", Over: &now.Saved}), nil)
	want(t, "the file", d.onDisk("a.md"), "Mine\n")
	d.wantKept("Six\n")
}

func TestTypingThatIsGivenUpCanBeBroughtBack(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	d.typeText("a.md", "Mine\n")
	call[nothing](d, "give-up", givingUp{Name: "a.md"})
	want(t, "the text", d.look("a.md").Text, "One\n")
	d.typeText("a.md", "Later\n")
	_, err := d.bringBack(d.folder.kept()[0].ID)
	d.must(err)
	want(t, "the text", d.look("a.md").Text, "Mine\n")
	want(t, "the file", d.onDisk("a.md"), "One\n")
	d.wantKept("Later\n", "Mine\n")
}

func TestTwoTabsDoNotOverwriteEachOther(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	opened := d.look("a.md")
	from := func(tab, words string) typing {
		return typing{Name: "a.md", Text: words, Tab: tab, Over: opened.Revision, Base: opened.Base}
	}
	call[text](d, "type", from("left", "Left\n"))
	call[text](d, "type", from("left", "Left, whose first answer was lost\n"))
	second := from("right", "Right\n")
	if _, refused := try[text](d, "type", second); refused == nil || refused.Reason != typedElsewhere {
		t.Fatalf("got %v", refused)
	}
	second.Insist = true
	call[text](d, "type", second)
	want(t, "the text", d.look("a.md").Text, "Right\n")
	d.wantKept("Left, whose first answer was lost\n")
}

func TestTwoDesksOnOneFolderKeepEachOthersTyping(t *testing.T) {
	first := startDesk(t, map[string]string{"a.md": "One\n"})
	second := &testDesk{tb: t, dir: first.dir}
	second.start(Options{}, "127.0.0.1:0")
	first.typeText("a.md", "First\n")
	second.typeText("a.md", "Second\n")
	second.wantKept("First\n")
}

func TestTypingFollowsAFileThatIsRenamedOnTheDisk(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n", "b.md": "Other\n"})
	d.typeText("a.md", "Mine\n")
	d.must(os.Rename(filepath.Join(d.dir, "a.md"), filepath.Join(d.dir, "c.md")))
	now := d.look("a.md")
	want(t, "the disk", now.Disk, diskRemoved)
	want(t, "the new name", now.MovedTo, "c.md")
	wantRefusal(t, d.save(saving{Name: "a.md"}), "was not saved")
	_, refused := try[nothing](d, "give-up", givingUp{Name: "a.md", MoveTo: "b.md"})
	wantRefusal(t, refused, "left as it is")
	call[nothing](d, "give-up", givingUp{Name: "a.md", MoveTo: "c.md"})
	want(t, "the refusal", d.save(saving{Name: "c.md"}), nil)
	want(t, "the file", d.onDisk("c.md"), "Mine\n")
}

func TestAFullDiskSpoilsNothing(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	makeRoom := d.fillDisk()
	if typed := d.typeText("a.md", "Mine\n"); !strings.Contains(typed.Trouble, "the disk is full") {
		t.Errorf("%+v", typed)
	}
	wantRefusal(t, d.save(saving{Name: "a.md"}), "the disk is full")
	_, refused := try[nothing](d, "give-up", givingUp{Name: "a.md"})
	wantRefusal(t, refused, "the disk is full")
	want(t, "the file", d.onDisk("a.md"), "One\n")
	scraps, _ := filepath.Glob(filepath.Join(d.dir, "*.tmp"))
	want(t, "scratch files", len(scraps), 0)

	makeRoom()
	want(t, "the trouble", d.look("a.md").Trouble, "")
	d.restart()
	want(t, "the text", d.look("a.md").Text, "Mine\n")
}

func TestAReadOnlyFileIsLeftAndItsTypingKept(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	path := filepath.Join(d.dir, "a.md")
	d.must(os.Chmod(path, 0o444))
	want(t, "read-only", d.typeText("a.md", "Mine\n").ReadOnly, true)
	wantRefusal(t, d.save(saving{Name: "a.md"}), "read-only")
	d.must(os.Chmod(path, 0o600))
	before, _ := os.Stat(path)
	want(t, "the refusal", d.save(saving{Name: "a.md"}), nil)
	after, _ := os.Stat(path)
	want(t, "the file", d.onDisk("a.md"), "Mine\n")
	want(t, "its permissions", after.Mode(), before.Mode())
}

func TestAFileIsReadAndSavedInTheCodePageThatTheIssueNames(t *testing.T) {
	// 0xA4 is the euro in Latin-9, which is never guessed.
	for name, files := range map[string]map[string]string{
		"a.md":  {"a.md": "---\r\nencoding: latin-9\r\n---\r\n\xa4\r\n"},
		"b.md":  {"b.md": "\xa4\r\n", "issue.yaml": "title: T\nencoding: 'latin-9' # old\n"},
		"c.csv": {"c.csv": "\xa4\r\n", "a.md": "```crosstable\nfile: c.csv\nEncoding: latin-9\n```\n"},
	} {
		d := startDesk(t, files)
		d.typeText(name, d.look(name).Text+"€œ\n")
		want(t, "the refusal", d.save(saving{Name: name}), nil)
		want(t, name, d.onDisk(name), files[name]+"\xa4\xbd\r\n")
		want(t, "its end", strings.HasSuffix(d.look(name).Text, "€\n€œ\n"), true)
	}
}

func TestACharacterThatTheCodePageLacksIsNotLost(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "Caf\xe9 chess\r\n"})
	d.typeText("a.md", "Café chess\n♞\n")
	refused := d.save(saving{Name: "a.md"})
	wantRefusal(t, refused, "windows-1252, has no “♞”, which is on line 2")
	want(t, "the reason", refused.Reason, lacksCharacter)
	want(t, "the refusal", d.save(saving{Name: "a.md", AsUTF8: true}), nil)
	want(t, "the file", d.onDisk("a.md"), "Café chess\r\n♞\r\n")
	d.wantKept("Caf\xe9 chess\r\n")
}

func TestWhatIsNotTextDoesNotOpen(t *testing.T) {
	d := startDesk(t, map[string]string{
		"a.md": "One\n", "b.docx": "PK", "c.md": "%PDF-1.4", "d.txt": "\x00\x00\x00\x00", "e.pgn": strings.Repeat("*", longestText+1),
	})
	for name, words := range map[string]string{"b.docx": "not a kind of text", "c.md": "is a PDF", "d.txt": "does not hold text", "e.pgn": "too long"} {
		_, refused := try[text](d, "type", typing{Name: name, Text: "Mine"})
		wantRefusal(t, refused, words)
	}
	_, refused := try[text](d, "type", typing{Name: "a.md", Text: strings.Repeat("*", longestText+1)})
	want(t, "the status", refused.status, http.StatusRequestEntityTooLarge)
}

func TestChangesToFilesTakeTheirTypingAlong(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\r\n", "b.md": "Other\n"})
	d.typeText("a.md", "Mine\n")
	d.must(d.rewrite("a.md", func(text string) (string, error) { return text + "More\n", nil }))
	if err := d.rename("a.md", "b.md"); err == nil {
		t.Error("b.md was replaced")
	}
	d.must(d.rename("a.md", "old/c.md"))
	want(t, "the file", d.onDisk("old/c.md"), "One\r\nMore\r\n")
	want(t, "the text", d.look("old/c.md").Text, "Mine\nMore\n")
	want(t, "the disk", d.look("old/c.md").Disk, diskSame)

	removed, err := d.remove("old/c.md")
	d.must(err)
	want(t, "the files", strings.Join(d.names(), " "), "b.md")
	d.wantKept("Mine\nMore\n", "One\r\nMore\r\n")
	_, err = d.bringBack(removed.ID)
	d.must(err)
	want(t, "the file", d.onDisk("old/c.md"), "One\r\nMore\r\n")
}

func TestFaultsNameFilesAsTheEditorKnowsThem(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "![](photos/gone.png)\n"})
	want(t, "the fault", call[marks](d, "marks", look{Name: "a.md"}).Faults[0].Message, "there is no file photos/gone.png")
}

func TestOldScratchFilesAreSweptAtTheStart(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	recent, longAgo := scratchName(), time.Now().Add(-2*staleScratch)
	d.put(recent, "")
	for name, stays := range map[string]bool{
		scratchName(): false, ownFolder + "/" + scratchName(): false, draftsFolder + "/" + scratchName(): false, ".boardpress-mine.tmp": true,
	} {
		d.put(name, "")
		d.must(os.Chtimes(filepath.Join(d.dir, name), longAgo, longAgo))
		d.restart()
		want(t, name+" is there", d.folder.has(name), stays)
	}
	want(t, "another desk's is there", d.folder.has(recent), true)
}

// A desk may stop between storing a key and answering, so the tab cannot know that it has.
func TestATabGoesOnFromItsOwnTypingAfterARestart(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	known := call[text](d, "look", look{Name: "a.md"})
	typed := func(tab, words string) typing {
		return typing{Name: "a.md", Text: words, Tab: tab, Over: known.Revision, Base: known.Base}
	}
	call[text](d, "type", typed("first", "One a\n"))
	d.restart()
	if _, refused := try[text](d, "type", typed("second", "One z\n")); refused == nil {
		t.Error("another tab typed over it unasked")
	}
	call[text](d, "type", typed("first", "One ab\n"))
	want(t, "the text", call[text](d, "look", look{Name: "a.md"}).Text, "One ab\n")
}
