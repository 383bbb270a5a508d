package engine

// Appear is Put for a man that is reborn or transformed: on its home square it may castle.
// The mechanism must have set Castling.NewRooks, or for a king NewKings.
func (s *State) Appear(c Cell, p Piece) {
	s.Put(c, p)
	if s.Rules.IsHome(c, p) {
		s.Board[c] |= Unmoved
		s.normaliseRights(p.Side())
	}
}
