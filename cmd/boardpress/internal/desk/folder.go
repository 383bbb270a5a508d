package desk

// Tools are what the commands lend to the desk.
type Tools struct{}

func (d *Desk) addFolderRoutes() {}
