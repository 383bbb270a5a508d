package preview

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/boardpress/boardpress/article"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Serve previews the issue at path on a listener until ctx ends. Nothing can be changed through it.
func Serve(ctx context.Context, listener net.Listener, path string, o article.Options) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	web := &http.Server{Handler: readOnly(Follow(ctx, path, o)), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = web.Close() })
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func readOnly(live *Issue) http.Handler {
	mux := http.NewServeMux()
	live.Mount(mux)
	mux.Handle("GET /{$}", ownAssets())
	mux.Handle("GET /{file}", ownAssets())
	return Guard(mux)
}

// Guard keeps other web sites from reading an unpublished issue, whether under
// a name of theirs that points here or by embedding it.
func Guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, _, err := net.SplitHostPort(r.Host)
		if err != nil {
			host = r.Host
		}
		if !strings.EqualFold(host, "localhost") && host != "127.0.0.1" && host != "::1" {
			http.Error(w, "boardpress answers only at localhost", http.StatusForbidden)
			return
		}
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-store")
		if !strings.HasSuffix(r.URL.Path, "/issue.pdf") { // the policy would stop browsers' own PDF viewers
			w.Header().Set("Content-Security-Policy", contentPolicy)
		}
		next.ServeHTTP(w, r)
	})
}
