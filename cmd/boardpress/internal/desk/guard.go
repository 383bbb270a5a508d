package desk

import (
	"crypto/subtle"
	"io"
	"net/http"
	"strings"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/preview"
)

// guard admits only the desk's own pages. The secret is the first step of every
// path, because a cookie would also go to every other port of this host.
func (d *Desk) guard() http.Handler {
	inside := http.StripPrefix("/"+d.secret, d.mux)
	return preview.Guard(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		first, _, hasSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch {
		case isFromElsewhere(r):
			http.Error(w, "The desk answers only its own pages.", http.StatusForbidden)
		case isSecret(first, d.secret) && hasSlash:
			inside.ServeHTTP(w, r)
		case isSecret(first, d.secret), isSecret(first, d.ticket) && d.ticketUsed.CompareAndSwap(false, true):
			http.Redirect(w, r, "/"+d.secret+"/", http.StatusSeeOther)
		case isSecret(first, d.id): // the cookies in which a tab of an earlier desk left its typing
			w.Header().Set("Content-Type", "text/plain; charset=utf-8")
			_, _ = io.WriteString(w, r.Header.Get("Cookie"))
		default:
			http.Error(w, "This is not the desk's address, which is new at every start.\n"+
				"Use the one that \"boardpress edit\" printed last. Whatever you had typed is waiting there.", http.StatusForbidden)
		}
	}))
}

func isSecret(given, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(secret)) == 1
}

// isFromElsewhere reports whether a page of another origin made the request. Such a page may only link to the desk.
func isFromElsewhere(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return true
	}
	switch r.Header.Get("Sec-Fetch-Site") {
	case "", "none", "same-origin":
		return false
	}
	return r.Method != http.MethodGet || r.Header.Get("Sec-Fetch-Dest") != "document"
}
