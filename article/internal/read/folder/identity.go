package folder

// Identity is the same for all paths that lead to one file or folder.
func Identity(path string) string { return resolve(path) }
