package desk

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// fetch sends a request to the desk's own listener, with headers given as name and value.
func (d *testDesk) fetch(method, address string, headers ...string) (*http.Response, string) {
	d.tb.Helper()
	request, err := http.NewRequest(method, address, strings.NewReader(`{"name": "a.md"}`))
	d.must(err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	if host := request.Header.Get("Host"); host != "" {
		request.Host = host
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	d.must(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	d.must(err)
	return response, string(body)
}

func TestEveryAddressNeedsTheSecret(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "Unpublished\n"})
	bare := "http://" + d.listener.Addr().String() + "/"
	for _, route := range []string{"GET ", "GET state", "GET issue.pdf", "GET desk/assets/main.js", "POST api/look", "POST api/save"} {
		method, path, _ := strings.Cut(route, " ")
		for _, start := range []string{bare, bare + d.secret[1:] + "/", bare + d.secret + "X/"} {
			response, body := d.fetch(method, start+path)
			if response.StatusCode != http.StatusForbidden || strings.Contains(body, d.secret) {
				t.Errorf("%s without the secret: %s", route, response.Status)
			}
		}
		response, _ := d.fetch(method, d.address+path)
		want(t, route, response.StatusCode, http.StatusOK)
		want(t, "the referrer", response.Header.Get("Referrer-Policy"), "no-referrer")
		want(t, "cookies", len(response.Cookies()), 0)
	}
	old := d.secret
	d.restart()
	response, _ := d.fetch("GET", strings.Replace(d.address, d.secret, old, 1))
	want(t, "the last start's secret", response.StatusCode, http.StatusForbidden)
}

func TestTheTicketWorksOnce(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	first, _ := d.fetch("GET", d.Ticket(d.listener))
	want(t, "the first time", first.Header.Get("Location"), "/"+d.secret+"/")
	second, _ := d.fetch("GET", d.Ticket(d.listener))
	want(t, "the second time", second.StatusCode, http.StatusForbidden)
}

func TestOtherOriginsAndHostsAreRefused(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	for _, headers := range [][]string{
		{"Host", "example.org"}, {"Origin", "https://example.org"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1"},
		{"Sec-Fetch-Site", "same-site"}, {"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "iframe"},
	} {
		for method, path := range map[string]string{"GET": "", "POST": "api/look"} {
			response, _ := d.fetch(method, d.address+path, headers...)
			want(t, method+" with "+strings.Join(headers, " "), response.StatusCode, http.StatusForbidden)
		}
	}
	response, _ := d.fetch("GET", d.address, "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document")
	want(t, "a link to the desk", response.StatusCode, http.StatusOK)
	if policy := response.Header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	_, refused := d.send("api/type", []byte(`{"name": 7}`))
	want(t, "a wrong type", refused.status, http.StatusBadRequest)
	response, _ := d.fetch("GET", d.address+"api/save")
	want(t, "GET", response.StatusCode, http.StatusMethodNotAllowed)

	// The server says no before the body is sent.
	request, err := http.NewRequest("POST", d.address+"api/type", bytes.NewReader(make([]byte, largestRequest+1)))
	d.must(err)
	request.Header.Set("Expect", "100-continue")
	response, err = http.DefaultClient.Do(request)
	d.must(err)
	response.Body.Close()
	want(t, "too large", response.StatusCode, http.StatusRequestEntityTooLarge)
}

func TestNothingOutsideTheFolderIsReadOrWritten(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n", ".git/hooks.txt": "Private\n", "../outside/b.md": "Private\n"})
	outside := filepath.Join(filepath.Dir(d.dir), "outside")
	for link, target := range map[string]string{
		"file.md": "../outside/b.md", "folder": outside, "hidden.txt": ".git/hooks.txt", "nowhere.md": "../outside/new.md", "inner.md": "a.md",
	} {
		if err := os.Symlink(target, filepath.Join(d.dir, link)); err != nil {
			t.Skip(err)
		}
	}
	for _, name := range []string{
		"../outside/b.md", "x/../../outside/b.md", `..\outside\b.md`, filepath.Join(outside, "b.md"), ".git/hooks.txt", "", "a\x00.md",
		"file.md", "folder/b.md", "folder/new.md", "hidden.txt", "nowhere.md",
	} {
		for _, route := range []string{"look", "saved", "type", "save"} {
			if answer, refused := try[text](d, route, typing{Name: name, Text: "Mine"}); refused == nil {
				t.Errorf("%s %q: %+v", route, name, answer)
			}
		}
		if d.folder.write(name, nil, absent) == nil || d.folder.rename("a.md", name) == nil {
			t.Errorf("%q was written", name)
		}
	}
	for _, path := range []string{"a.md", "desk/assets/..%2f..%2fa.md", "../a.md"} {
		if response, _ := d.fetch("GET", d.address+path); response.StatusCode == http.StatusOK {
			t.Errorf("%s was served", path)
		}
	}
	entries, _ := os.ReadDir(outside)
	want(t, "files outside", len(entries), 1)
	want(t, "their text", d.onDisk("../outside/b.md")+d.onDisk(".git/hooks.txt"), "Private\nPrivate\n")

	d.typeText("inner.md", "Mine\n")
	want(t, "a link within the folder", d.save(saving{Name: "inner.md"}), nil)
	want(t, "its target", d.onDisk("a.md"), "Mine\n")
}

func TestTheDesksOwnFolderCannotLeadOutside(t *testing.T) {
	d := &testDesk{tb: t, dir: filepath.Join(t.TempDir(), "issue")}
	d.put("a.md", "One\n")
	outside := t.TempDir()
	if err := os.Symlink(outside, filepath.Join(d.dir, ownFolder)); err != nil {
		t.Skip(err)
	}
	d.start(Options{}, "127.0.0.1:0")
	want(t, "there is trouble", d.typeText("a.md", "Mine\n").Trouble != "", true)
	entries, _ := os.ReadDir(outside)
	want(t, "files outside", len(entries), 0)
}
