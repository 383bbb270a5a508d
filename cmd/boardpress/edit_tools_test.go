package main

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/base64"
	"io"
	"io/fs"
	"mime"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/desk"
	"github.com/boardpress/boardpress/rules"
)

// deskWithTools serves the folder "issue", and returns a function that posts to it.
func deskWithTools(t *testing.T) func(address, body string) (answer []byte, kind string) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	options := article.Options{Variant: rules.Chess()}
	d, err := desk.Open(ctx, "issue", desk.Options{Reading: options, Tools: deskTools()})
	must(err)
	listener, err := listenLocally(0)
	must(err)
	ended := make(chan error)
	go func() { ended <- d.Serve(ctx, listener) }()
	t.Cleanup(func() {
		stop()
		must(<-ended)
	})
	return func(address, body string) ([]byte, string) {
		t.Helper()
		response, err := http.Post(d.Address(listener)+"api/"+address, "", strings.NewReader(body))
		must(err)
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		must(err)
		if response.StatusCode != http.StatusOK {
			t.Fatalf("%s: %s", address, answer)
		}
		return answer, response.Header.Get("Content-Type")
	}
}

func TestTheDeskImportsContributions(t *testing.T) {
	inFolder(t, map[string]string{
		"issue/issue.yaml": "title: News\nencoding: windows-1251\ncover: {teasers: [Old.html]}\narticles: [Old.html]\n",
		"issue/Old.html":   "<h1>Old</h1><p>Caf\xe9.",
	})
	post := deskWithTools(t)
	page := `<h1>Club night</h1><p>It was <i>late</i>.<p><img alt="The room" src="data:image/png;base64,` + base64.StdEncoding.EncodeToString([]byte(aPhoto(t))) + `">`
	post("upload?name=Club+Night.html", page)
	post("include", `{"name": "Old.html"}`)
	wantFiles(t, map[string]string{
		"issue/issue.yaml":                "title: News\nencoding: windows-1251\ncover: {teasers: [Old.md]}\narticles: [Old.md, club-night.md]\n",
		"issue/club-night.md":             "---\ntitle: Club night\n---\n\nIt was *late*.\n\n![The room](club-night-1.png)\n",
		"issue/club-night-1.png":          aPhoto(t),
		"issue/originals/Club Night.html": page,
		"issue/Old.md":                    "---\ntitle: Old\n---\n\nCafй.\n",
		"issue/Old.html":                  "<h1>Old</h1><p>Caf\xe9.",
	})
}

func TestTheDesksOutputsAreThoseOfTheCommands(t *testing.T) {
	inFolder(t, map[string]string{"issue/issue.yaml": "title: News\npage: {bleed: 3mm}\n", "issue/a.md": "# A\n\n```game\n1 e4 e5\n```\n\n```diagram\n```\n"})
	post := deskWithTools(t)
	for kind, command := range map[string]string{
		"print": "build -o out.pdf", "e-mail": "build --profile screen -o out.pdf", "booklet": "build --booklet -o out.pdf",
		"e-book": "build -o out.epub", "website": "build --format html -o site", "images": "export -o images",
	} {
		words := strings.Fields(command)
		boardpress(t, append(words, "issue")...).want(t, statusOK)
		made, got := words[len(words)-1], fileOfForm(post("output?kind="+kind, ""))
		if filepath.Ext(made) != "" {
			wantFiles(t, map[string]string{made: string(got)})
			continue
		}
		archive, err := zip.NewReader(bytes.NewReader(got), int64(len(got)))
		if err != nil {
			t.Fatalf("%s: %v", kind, err)
		}
		_ = fs.WalkDir(os.DirFS(made), ".", func(name string, entry fs.DirEntry, _ error) error {
			if zipped, _ := fs.ReadFile(archive, name); !entry.IsDir() && string(zipped) != contentOf(t, filepath.Join(made, name)) {
				t.Errorf("%s: %s differs", kind, name)
			}
			return nil
		})
	}
	if left, _ := filepath.Glob("issue/.boardpress/making*"); len(left) > 0 {
		t.Errorf("left behind: %q", left)
	}
}

func fileOfForm(answer []byte, kind string) []byte {
	_, parameters, _ := mime.ParseMediaType(kind)
	for form := multipart.NewReader(bytes.NewReader(answer), parameters["boundary"]); ; {
		part, err := form.NextPart()
		if err != nil {
			return nil
		}
		if part.FormName() == "file" {
			content, _ := io.ReadAll(part)
			return content
		}
	}
}
