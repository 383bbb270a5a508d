package fairy

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

func mapping() *yaml.Node { return &yaml.Node{Kind: yaml.MappingNode} }

func scalar(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func list(items ...string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	for _, item := range items {
		node.Content = append(node.Content, scalar(item))
	}
	return node
}

// parse reads YAML that this package has written.
func parse(text string) *yaml.Node {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		panic(err)
	}
	return document.Content[0]
}

// get returns the value of a mapping's key, or nil.
func get(node *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(node.Content, 2) {
		if pair[0].Value == key {
			return pair[1]
		}
	}
	return nil
}

func set(node *yaml.Node, key string, value *yaml.Node) {
	if old := get(node, key); old != nil {
		*old = *value
		return
	}
	node.Content = append(node.Content, scalar(key), value)
}

// merge adds one mapping's keys to another's, at every depth. It returns a key whose value it has changed, or "".
func merge(into, from *yaml.Node) (changed string) {
	for pair := range slices.Chunk(from.Content, 2) {
		key, value := pair[0].Value, pair[1]
		switch old := get(into, key); {
		case old != nil && old.Kind == yaml.MappingNode && value.Kind == yaml.MappingNode:
			changed = max(changed, merge(old, value))
		case old != nil && !equal(old, value):
			changed = key
			fallthrough
		default:
			set(into, key, rewritten(value, func(leaf *yaml.Node) *yaml.Node { return leaf }))
		}
	}
	return changed
}

func equal(a, b *yaml.Node) bool {
	return a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, equal)
}

// rewritten returns a copy of a tree, without comments or aliases, in which a function has changed each leaf.
func rewritten(node *yaml.Node, change func(leaf *yaml.Node) *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return rewritten(node.Alias, change)
	}
	copied := &yaml.Node{Kind: node.Kind, Style: node.Style, Value: node.Value}
	if node.Kind == yaml.ScalarNode {
		return change(copied)
	}
	for _, child := range node.Content {
		copied.Content = append(copied.Content, rewritten(child, change))
	}
	return copied
}

// withArguments puts a clause's arguments for $, and the letter of a man for such as $LI.
func withArguments(keys *yaml.Node, c clause, men *army) *yaml.Node {
	letter := func(walk string) string {
		if men == nil {
			return walk
		}
		return men.letters[Man{Walk: walk}]
	}
	return rewritten(keys, func(leaf *yaml.Node) *yaml.Node {
		switch walk, isArgument := strings.CutPrefix(leaf.Value, "$"); {
		case !isArgument:
			return leaf
		case walk != "":
			return scalar(letter(walk))
		case c.Takes == takesMen:
			letters := slices.Clone(c.arguments)
			for i := range letters {
				letters[i] = letter(letters[i])
			}
			return list(letters...)
		}
		return scalar(strings.Join(c.arguments, ", "))
	})
}
