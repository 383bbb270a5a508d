package yamledit

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// edit takes a value in brackets for a list, parted by bars.
func edit(text, path, value string) (string, error) {
	if items, isList := strings.CutPrefix(value, "[["); isList {
		return SetList(text, path, strings.FieldsFunc(items, func(c rune) bool { return c == '|' }))
	}
	return Set(text, path, value)
}

func TestSmallestEdits(t *testing.T) {
	for _, c := range [][4]string{
		{"title:   Old  # ours\nissue: 059\n", "title", "New", "title:   New  # ours\nissue: 059\n"},
		{"Title: 'Old'", "title", "It's", "Title: 'It''s'"},
		{"title: \"Old\"\n", "title", "New", "title: \"New\"\n"},
		{"title: é\n", "title", "Problem #2: hard", "title: \"Problem #2: hard\"\n"},
		{"title: a\n", "title", `"Hi" there`, "title: '\"Hi\" there'\n"},
		{"title: a\n", "title", "null", "title: \"null\"\n"},
		{"title: >  # long\n  a # b\n  c\nissue: 1\n", "title", "d", "title: d  # long\nissue: 1\n"},
		{"title: a\n  b\nissue: 1\n", "title", "c", "title: c\nissue: 1\n"},
		{"", "title", "a", "title: a\n"},
		{"# ours", "page.size", "A5", "# ours\npage:\n  size: A5\n"},
		{"page: {size: A4}\n", "page.margin", "1, 2", "page: {size: A4, margin: \"1, 2\"}\n"},
		{"page: {size: A4, columns: 2}\n", "page.size", "", "page: {columns: 2}\n"},
		{"page: {size: A4, columns: 2}\n", "page.columns", "", "page: {size: A4}\n"},
		{"a: 1\npage: {size: A4}\nb: 2\n", "page.size", "", "a: 1\nb: 2\n"},
		{"page:\n\tsize:\u00a0A4\n", "text.size", "9pt", "page:\n\tsize:\u00a0A4\ntext:\n\tsize: 9pt\n"},
		{"cover: false # none\nb: 1\n", "cover.image", "a.jpg", "cover: # none\n  image: a.jpg\nb: 1\n"},
		{"cover: # one\n  image: a # two\n  teasers: [b]\n", "cover", "false", "cover: false # one\n  # two\n"},
		{"motto: a  # why\n", "motto", "", "motto:  # why\n"},
		{"motto:  # why\n", "motto", "a", "motto: a  # why\n"},
		{`{"title": "a"}`, "page.size", "A5", `{"title": "a", page: {size: A5}}`},
		{"a: &x 'one'\nb: *x\n", "c", "two", "a: &x 'one'\nb: *x\nc: two\n"},
		{"t: a\n", "articles", "[[a.md|b, c.md", "t: a\narticles:\n  - a.md\n  - b, c.md\n"},
		{"l:\n- a # first\n# part two\n- 'b'\n- c\n", "l", "[[b|c|a", "l:\n# part two\n- 'b'\n- c\n- a # first\n"},
		{"l:\n- a\n# part two\n- b\n- c # last\n", "l", "[[c|a|b", "l:\n- c # last\n- a\n# part two\n- b\n"},
		{"l:\n  - a # first\n  - b\n", "l", "[[z|b", "l:\n  - z # first\n  - b\n"},
		{"l:\n  - a # first\n  - b\n", "l", "[[b", "l:\n  # first\n  - b\n"},
		{"l: # order\n  - a\n", "l", "[[", "l: [] # order\n"},
		{"l: []\n", "l", "[[a", "l: [a]\n"},
		{"l: [a, b, c] # order\n", "l", "[[c|a|b", "l: [c, a, b] # order\n"},
		{"l: [\n  a, # first\n  b\n]\n", "l", "[[b|a|c", "l: [\n  b,\n  a, # first\n  c\n]\n"},
		{"l: a, b\n", "l", "[[b|a", "l: b, a\n"},
	} {
		if got, err := edit(c[0], c[1], c[2]); got != c[3] {
			t.Errorf("%q with %s = %q:\n got %q, %v\nwant %q", c[0], c[1], c[2], got, err, c[3])
		}
	}
}

func TestWhatIsNotSafeIsRefused(t *testing.T) {
	for _, c := range []struct {
		text, path, value string
		want              error
	}{
		{"title: [a\n", "title", "b", ErrInvalid},
		{"only words\n", "title", "b", ErrInvalid},
		{"title: &t a\nmotto: *t\n", "title", "b", ErrUnsafe},
		{"page: &p {size: A4}\ntheme: {page: *p}\n", "page.size", "A5", ErrUnsafe},
		{"l: &l [*l]\n", "l", "[[a", ErrUnsafe},
		{"motto: a\nmotto: b\n", "motto", "", ErrUnsafe},
	} {
		if got, err := edit(c.text, c.path, c.value); !errors.Is(err, c.want) {
			t.Errorf("%q with %s = %q: got %q, %v; want %v", c.text, c.path, c.value, got, err, c.want)
		}
	}
}

var awkward = strings.Split(`a.md|Club News|059|é ř ш|a: b|#1|x #y|it's|"q"|a, b|[x]|{y}|- z|null|~|*s|&t|!u|%v|@w|> f|back\slash|e:|?|yes|a,`+"\u00a0b|t\tb", "|")

// typist writes YAML in the many ways that people do.
type typist struct {
	*rand.Rand
	step     string
	comments int
}

func (p *typist) word() string { return awkward[p.IntN(len(awkward))] }

func (p *typist) words() []string {
	var words []string
	for _, i := range p.Perm(len(awkward))[:1+p.IntN(4)] {
		words = append(words, awkward[i])
	}
	return words
}

func (p *typist) scalar(word string) string {
	switch {
	case slices.Index(awkward, word) < 4 && p.IntN(3) > 0:
		return word
	case p.IntN(2) == 0 && !strings.ContainsAny(word, "\u00a0\t"):
		return "'" + strings.ReplaceAll(word, "'", "''") + "'"
	}
	return fmt.Sprintf("%q", word)
}

func (p *typist) lineEnd() string {
	p.comments++
	return fmt.Sprintf([]string{"\n%.0s", "\n%.0s", "\n\n%.0s", "  # note %s: 'x, ]\n", "\n# note %s\n"}[p.IntN(5)], fmt.Sprint(p.comments, "."))
}

// collection writes what follows a colon, from entries that each write themselves.
func (p *typist) collection(brackets, indent string, inFlow bool, count int, entry func(i int, indent string, inFlow bool) string) string {
	inner, style := indent+p.step, p.IntN(4)
	var entries []string
	for i := range count {
		entries = append(entries, entry(i, inner, inFlow || style < 2))
	}
	switch {
	case inFlow || style == 0:
		return " " + brackets[:1] + strings.Join(entries, ", ") + brackets[1:]
	case style == 1:
		text := " " + brackets[:1]
		for i, e := range entries {
			text += p.lineEnd() + inner + e
			if i < count-1 || p.IntN(2) == 0 {
				text += ","
			}
		}
		return text + p.lineEnd() + inner + brackets[1:]
	case brackets == "[]" && style == 2:
		inner = indent + "- "
	case brackets == "[]":
		inner += "- "
	}
	text := ""
	for _, e := range entries {
		text += p.lineEnd() + inner + e
	}
	return text
}

// entry writes a key whose first letter says what it holds: a scalar, a list or a mapping.
func (p *typist) entry(key, indent string, inFlow bool) string {
	switch key[0] {
	case 'l':
		words := p.words()
		return key + ":" + p.collection("[]", indent, inFlow, len(words), func(i int, _ string, _ bool) string { return p.scalar(words[i]) })
	case 'm':
		keys, order := []string{"s1", "s2", "l1"}, p.Perm(3)
		return key + ":" + p.collection("{}", indent, inFlow, 1+p.IntN(3), func(i int, indent string, inFlow bool) string {
			return p.entry(keys[order[i]], indent, inFlow)
		})
	}
	if !inFlow && p.IntN(6) == 0 {
		return key + ": >-\n" + indent + p.step + "two # folded\n" + indent + p.step + "lines" + "\n" + indent + key + "x: after"
	}
	return key + ": " + p.scalar(p.word())
}

// read flattens a text with the YAML library alone.
func read(t *testing.T, text string) map[string][]string {
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(text), &root); err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	values := map[string][]string{}
	var walk func(n *yaml.Node, path string)
	walk = func(n *yaml.Node, path string) {
		if n.Kind == yaml.ScalarNode && n.Tag != "!!null" {
			values[path] = append(values[path], n.Value)
		}
		for i, child := range n.Content {
			if n.Kind != yaml.MappingNode {
				walk(child, path)
			} else if i%2 == 1 {
				walk(child, strings.TrimPrefix(path+"."+n.Content[i-1].Value, "."))
			}
		}
	}
	walk(&root, "")
	return values
}

func TestAnEditChangesNothingElse(t *testing.T) {
	notes := regexp.MustCompile(`# note \d+\.`)
	for seed := range uint64(400) {
		p := &typist{Rand: rand.New(rand.NewPCG(seed, 0)), step: strings.Repeat(" ", 1+int(seed%4))}
		keys, typed := []string{"s1", "s2", "l1", "l2", "m1", "m2"}, map[string]string{}
		text := ""
		for _, i := range p.Perm(len(keys))[:p.IntN(len(keys))] {
			typed[keys[i]] = p.entry(keys[i], "", false)
			text += typed[keys[i]] + p.lineEnd()
		}
		for range 6 {
			path := keys[p.IntN(len(keys))]
			delete(typed, path)
			if path[0] == 'm' {
				path += "." + keys[p.IntN(3)]
			}
			want := read(t, text)
			value := p.change(want, path)
			edited, err := edit(text, path, value)
			switch {
			case err != nil:
				t.Fatalf("seed %d: %s = %q: %v in\n%s", seed, path, value, err, text)
			case !reflect.DeepEqual(read(t, edited), want):
				t.Fatalf("seed %d: %s = %q makes\n%s\nof\n%s", seed, path, value, edited, text)
			}
			for _, kept := range append(notes.FindAllString(text, -1), typed["s1"], typed["s2"], typed["l1"], typed["l2"], typed["m1"], typed["m2"]) {
				if !strings.Contains(edited, kept) {
					t.Fatalf("seed %d: %s = %q loses %q:\n%s", seed, path, value, kept, edited)
				}
			}
			text = edited
		}
	}
}

// change gives a path a new value among values, and returns it as edit takes it.
func (p *typist) change(values map[string][]string, path string) string {
	old := values[path]
	delete(values, path)
	switch {
	case p.IntN(5) == 0:
		return ""
	case !strings.Contains(path, "l"):
		values[path] = []string{p.word()}
		return values[path][0]
	}
	items := slices.Concat(old, p.words()[:1])
	p.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	if items = items[p.IntN(2):]; len(items) > 0 {
		values[path] = items
	}
	return "[[" + strings.Join(items, "|")
}

func FuzzEdit(f *testing.F) {
	f.Add("a: [b, 'c'] # d\ne:\n  f: &g |\n    h\n? i\n", "e.f", "j")
	f.Add("l:\n-\n- a\n- [b]\n- c: d\n", "l", "[[x|a")
	f.Fuzz(func(t *testing.T, text, path, value string) {
		if edited, err := edit(text, path, value); err == nil {
			if again, err := edit(edited, path, value); err != nil || again != edited {
				t.Errorf("a second edit makes %q, %v of %q", again, err, edited)
			}
		}
	})
}
