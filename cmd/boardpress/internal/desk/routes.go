package desk

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
)

// largestRequest bounds a request in JSON: room for the longest text, with its escapes.
const largestRequest = 4 * longestText

// A refusal is an error whose message is a sentence for the editor.
type refusal struct {
	status  int
	Message string `json:"message"`
	// Reason is set where the browser can offer a way out.
	Reason reason `json:"reason,omitempty"`
}

type reason string

func (r *refusal) Error() string { return r.Message }

func refuse(status int, format string, args ...any) *refusal {
	return &refusal{status: status, Message: fmt.Sprintf(format, args...)}
}

func (r *refusal) because(why reason) *refusal {
	r.Reason = why
	return r
}

// nothing is the request or the answer of a call that has none.
type nothing struct{}

// handle makes a function answer the browser's call(name, request). It has the
// folder and the unsaved texts to itself, and typing waits until it returns.
func handle[Request, Answer any](d *Desk, name string, answer func(Request) (Answer, error)) {
	handleSlow(d, name, func(_ context.Context, request Request) (Answer, error) {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		return answer(request)
	})
}

// handleSlow is handle for a function that may take a while, and so does not hold d.mutex.
func handleSlow[Request, Answer any](d *Desk, name string, answer func(context.Context, Request) (Answer, error)) {
	d.handleRaw("POST /api/"+name, largestRequest, func(w http.ResponseWriter, r *http.Request) error {
		var request Request
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
			if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
				return err
			}
			return refuse(http.StatusBadRequest, "The request cannot be read: %v.", err)
		}
		result, err := answer(r.Context(), request)
		if err == nil {
			sendJSON(w, http.StatusOK, result)
		}
		return err
	})
}

// handleRaw adds a route, behind the guard, whose body has at most limit bytes.
// A route that changes anything must be a POST.
func (d *Desk) handleRaw(pattern string, limit int64, serve func(http.ResponseWriter, *http.Request) error) {
	d.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			if cause := recover(); cause != nil {
				sendError(w, fmt.Errorf("boardpress failed: %v", cause))
			}
		}()
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		if r.ContentLength > limit {
			sendError(w, &http.MaxBytesError{Limit: limit})
		} else if err := serve(w, r); err != nil {
			sendError(w, err)
		}
	})
}

func sendError(w http.ResponseWriter, err error) {
	r := refuse(http.StatusInternalServerError, "%v", err)
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		r = refuse(http.StatusRequestEntityTooLarge, "That is larger than the limit of %d MB.", tooLarge.Limit>>20)
	}
	errors.As(err, &r)
	sendJSON(w, r.status, r)
}

func sendJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // a browser that has gone needs no answer
}
