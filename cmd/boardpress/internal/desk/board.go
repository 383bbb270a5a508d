package desk

func (d *Desk) addBoardRoutes() {}
