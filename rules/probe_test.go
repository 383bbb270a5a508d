package rules_test

import (
	"context"
	"fmt"

	"github.com/boardpress/boardpress/rules"
)

func ExamplePosition_Probe() {
	setup, _ := rules.Chess().ParseFEN("8/8/8/5k2/8/8/1Q6/K7 w")
	position, _, _ := setup.Position()
	probed, err := position.Probe(context.Background(), rules.ProbeOptions{})
	fmt.Println(probed.Result == rules.WhiteWins, probed.Mate, err)
	// Output: true 10 <nil>
}
