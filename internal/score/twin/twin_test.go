package twin

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/rules"
)

func men(t *testing.T, list string) *rules.Setup {
	t.Helper()
	setup, err := rules.Chess().ParseMen(list, 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func lastTwin(t *testing.T, text string) Twin {
	letters := map[string]string{"K": "K", "Q": "Q", "R": "R", "S": "N", "P": "P"}
	twins := Read(text, Twin{Setup: men(t, "Kb6/Rg2 v Ka7")}, func(written string) string { return letters[written] })
	return twins[len(twins)-1]
}

// The reflections and rotations are worked out from Popeye's definitions.
func TestChanges(t *testing.T) {
	for want, texts := range map[string]string{
		"Kg6/Rb2 v Kh7":           "mirror|mirror a1<-->h1|mirror h1<->a1",
		"Kb3/Rg7 v Ka2":           "mirror a1<-->a8",
		"Kc7/Rg2 v Kb8":           "mirror a1<-->h8|Mirror h8↔a1",
		"Kf2/Rb7 v Kg1":           "mirror a8<-->h1",
		"Kc2/Rg7 v Kb1":           "rotate 90|rotate 270° clockwise|rotate 90 anti-clockwise",
		"Kg3/Rb7 v Kh2":           "rotate 180",
		"Kf7/Rb2 v Kg8":           "rotate 270|rotate 90 clockwise",
		"Kc7/Rh3 v Kb8":           "shift a1 b2|shift a1 ==> b2|a1==>b2",
		"Ka7 v Kb6/Rg2":           "PolishType",
		"Kb6/Qg2 v Ka7":           "substitute R Q|R ==> Q|wQg2|g2->Qg2",
		"Kb6/Rh1 v Ka7":           "move g2 h1|wRg2-->h1|g2-h1|move the white Rg2 to h1|-wRg2  +wRh1|remove g2 add white Rh1|g2->g1 +c) g1->h1|g2->g1; c) continued move g1 h1",
		"Kg2/Rb6 v Ka7":           "exchange b6 g2|wKb6<-->wRg2",
		"Kb6/Rg2/Pa2b2/Nc1 v Ka7": "add white Pa2b2 Sc1|+wPa2, +wPb2 and +wSc1",
		"Kb6/Pa2 v Ka7/Nc1":       "add white Pa2 black Sc1 remove g2|-g2 +wPa2 +sSc1",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got := lastTwin(t, "b) "+text); got.Err != nil || !maps.Equal(got.Setup.Men, men(t, want).Men) {
				t.Errorf("%s does not give %s: %+v", text, want, got)
			}
		}
	}
}

func TestStipulations(t *testing.T) {
	for _, text := range []string{"b) h#3", "b) stipulation h#3", "b) wRg2-->h1 h#3", "b) rotate 90 h#3", "b) h#3 +c) -g2", "zeroposition a) -g2, h#3"} {
		if got := lastTwin(t, text); got.Err != nil || got.Stipulation != "h#3" {
			t.Errorf("%s: %+v", text, got)
		}
	}
}

func TestWhatIsNotUnderstood(t *testing.T) {
	for text := range strings.SplitSeq("Zvolen|condition Zvolen|#2 Zvolen|-g2 Zvolen|mirror a1<->c2|mirror Zvolen|rotate 45|rotate|shift a1 a8|add|move|pser-h#2|a1 to h8 is closed", "|") {
		if got := lastTwin(t, "b) "+text); !errors.Is(got.Err, ErrUnknown) || got.Setup != nil {
			t.Errorf("%s: %+v", text, got)
		}
	}
}
