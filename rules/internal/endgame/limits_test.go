package endgame

import "testing"

// The manual gives these as examples of the limit.
func TestLargestEndings(t *testing.T) {
	for text, fits := range map[string]bool{
		"k7/p7/8/8/8/8/7P/7K w":                        true,
		"kr10/12/12/12/12/12/12/12/12/12/12/10QK w":    true,
		"kr11/13/13/13/13/13/13/13/13/13/13/13/11QK w": false,
		"kr5/7/7/7/7/7/4NQK w":                         true,
		"kr6/8/8/8/8/5NQK w":                           true,
		"kr6/8/8/8/8/8/8/5NQK w":                       false,
	} {
		s := position(t, "chess", text)
		session, _ := open(t.Context(), s, Options{})
		p := newPlan(session.game)
		if err := p.add(session.classify(menOf(s)).material); (err == nil) != fits {
			t.Errorf("%s: %d positions, %v", text, p.positions, err)
		}
		session.close()
	}
}
