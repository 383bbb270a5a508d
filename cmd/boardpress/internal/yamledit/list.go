package yamledit

import (
	"slices"
	"strings"
)

// SetList gives a path a list. An item that is in it already keeps its
// spelling, and if it moves it takes along the comment at the end of its line.
func SetList(text, path string, items []string) (string, error) {
	d, err := Parse(text)
	if err != nil {
		return "", err
	}
	isDone := func(d *Document) bool { return d.Has(path) && slices.Equal(d.List(path), items) }
	if isDone(d) {
		return text, nil
	}
	if old := d.at(path); old.kind != list || len(items) == 0 || len(old.entries) == 0 && !old.isFlow {
		return d.verified(d.put(strings.Split(path, "."), d.newList(path, items)), path, isDone)
	}
	now := d
	for range len(items) + len(d.List(path)) { // each step settles one item
		if isDone(now) {
			break
		}
		if now, err = now.stepTowards(path, items); err != nil || now.at(path).kind != list {
			return "", ErrUnsafe
		}
	}
	return d.verified(now.text, path, isDone)
}

// newList has a line for each item at the top level, and otherwise brackets, unless the last list did without.
func (d *Document) newList(path string, items []string) writing {
	old := d.at(path)
	return func(inFlow bool) string {
		if len(items) > 1 && strings.Contains(old.text, ",") && !strings.Contains(strings.Join(items, ""), ",") {
			return " " + d.spell(strings.Join(items, ", "), old, inFlow)
		}
		inFlow = inFlow || len(items) == 0 || strings.Contains(path, ".") || old.kind != empty
		written := make([]string, len(items))
		for i, item := range items {
			written[i] = d.spell(item, &node{}, inFlow)
		}
		if inFlow {
			return " [" + strings.Join(written, ", ") + "]"
		}
		return "\n- " + strings.Join(written, "\n- ")
	}
}

// stepTowards mends the first place at which a list is not as wanted.
func (d *Document) stepTowards(path string, wanted []string) (*Document, error) {
	n, items := d.at(path), d.List(path)
	i := 0
	for i < min(len(items), len(wanted)) && items[i] == wanted[i] {
		i++
	}
	goes := i < len(items) && !slices.Contains(wanted[i:], items[i])
	comes := i < len(wanted) && !slices.Contains(items[i:], wanted[i])
	like := &node{}
	if len(items) > 0 {
		like = n.entries[min(i, len(items)-1)].value
	}
	switch {
	case goes && comes:
		return Parse(splice(d.text, like.Start, like.End, d.spell(wanted[i], like, n.isFlow)))
	case goes:
		return Parse(d.remove(n, i))
	case comes:
		return Parse(d.add(n, i, d.spell(wanted[i], like, n.isFlow), ""))
	case items[i+1] == wanted[i]:
		return d.move(path, i, min(i+slices.Index(wanted[i:], items[i]), len(items)-1))
	}
	return d.move(path, i+slices.Index(items[i:], wanted[i]), i)
}

func (d *Document) move(path string, from, to int) (*Document, error) {
	e := d.at(path).entries[from]
	end := max(d.codeEnd(e.value.End), e.value.End)
	written, comment := d.text[e.value.Start:e.value.End], ""
	if d.startsLine(e.start) && strings.Trim(d.text[e.value.End:end], blanks+",") == "" {
		comment = d.text[end:d.lineEnd(end)]
	}
	bare, err := Parse(splice(d.text, end, end+len(comment), ""))
	if err != nil || len(bare.List(path)) != len(d.List(path)) {
		return nil, ErrUnsafe
	}
	without, err := Parse(bare.remove(bare.at(path), from))
	if err != nil || to > len(without.at(path).entries) {
		return nil, ErrUnsafe
	}
	return Parse(without.add(without.at(path), to, written, comment))
}
