package main

import (
	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/desk"
)

func deskTools(article.Options) desk.Tools { return desk.Tools{} }
