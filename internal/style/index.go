package style

import (
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// leastToALetter is how many entries an index needs to each letter, on average, for gaps between them to help.
const leastToALetter = 3

func (s *styler) index(block *doc.Index) []styled.Block {
	at, entries, words := sourceOf(block.Source), s.issue.Indexes[block], language.IndexWordsOf(s.language)
	if len(entries) == 0 {
		return []styled.Block{&styled.Paragraph{Source: at, Flush: true, Text: styled.Text{{Text: words.Empty, Style: styled.Italic}}}}
	}
	letters := 0
	for _, e := range entries {
		if e.Initial {
			letters++
		}
	}
	index := &styled.Index{Source: at}
	for i, e := range entries {
		entry := styled.IndexEntry{Term: styled.Plain(language.Punctuate(s.language, e.Term)), StartsGroup: e.Initial && i > 0 && len(entries) >= leastToALetter*letters}
		if e.Code != "" {
			entry.Term = join(" ", styled.Text{{Text: e.Code, Style: styled.Bold}}, entry.Term)
		}
		for _, link := range e.Links {
			entry.Links = append(entry.Links, styled.IndexLink{
				Target: link.Target, Name: language.Punctuate(s.language, link.Name), Detail: language.Punctuate(s.language, link.Detail),
			})
		}
		index.Entries = append(index.Entries, entry)
	}
	if block.Unasked {
		return []styled.Block{&styled.Heading{Source: at, Level: 1, Text: styled.Plain(words.Kinds[block.Of])}, index}
	}
	return []styled.Block{index}
}

// unaskedTitle is that of an article which a volume has made for itself.
func (s *styler) unaskedTitle(a *doc.Article) (title styled.Text, isContents bool) {
	words := language.IndexWordsOf(s.language)
	if _, isContents := a.Blocks[0].(*doc.Contents); isContents {
		return styled.Plain(words.Contents), true
	}
	return styled.Plain(words.Indexes), false
}

// sectionsOf lists what has a title, and parts a volume by its issues.
func sectionsOf(issue *styled.Issue) []styled.ContentsSection {
	var sections []styled.ContentsSection
	for _, a := range issue.Articles {
		of := a.Issue
		if of == issue {
			of = nil
		}
		isListed := len(a.Title) > 0 && !a.IsContents && (of == nil || a != of.Colophon)
		if n := len(sections); (isListed || of != nil) && (n == 0 || sections[n-1].Issue != of) {
			sections = append(sections, styled.ContentsSection{Issue: of})
		}
		if isListed {
			last := &sections[len(sections)-1]
			last.Articles = append(last.Articles, a)
		}
	}
	return sections
}
