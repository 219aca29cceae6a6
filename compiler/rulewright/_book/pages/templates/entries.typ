// One rule as the book and the screen print it. `room` is the width of its column.
#import "theme.typ": *
#import "tables.typ": figures, fitted-table

// These name other rules, and follow the mechanics in small print.
#let cross-facts = ("modified_by", "found_on")

#let fact(one) = [#strong(one.label + ":") #say(one.line)]

// Short facts share a line.
#let stat-line(facts) = {
  let lines = ()
  let length = 99
  for one in facts {
    let own = (one.label + plain(one.line)).clusters().len() + 5
    if length + own > 58 { lines.push(()); length = 0 }
    lines.last().push(fact(one))
    length += own
  }
  for line in lines { par(hanging-indent: 0.9em, spacing: 0.56em, line.join(h(1em))) }
}

#let outline-of(clauses, numbered, room) = {
  let items = clauses.map(one => {
    let leads-on = one.inner != () or one.table != none
    if leads-on { block(sticky: true, below: 0.6em, say(one.line)) } else { say(one.line) }
    if one.inner != () { block(above: 0.6em, outline-of(one.inner, false, room - 11pt)) }
    if one.table != none { fitted-table(one.table, room - 16pt) }
  })
  if numbered { enum(..items) } else { list(..items) }
}

#let mechanics(entry, room) = {
  let clauses = entry.mechanics
  if clauses.len() == 1 {
    let (line, inner, table) = clauses.first()
    block(sticky: inner != () or table != none, say(line))
    if inner != () { outline-of(inner, false, room) }
    if table != none { fitted-table(table, room) }
  } else if clauses != () { outline-of(clauses, entry.numbered, room) }
  if entry.table != none { fitted-table(entry.table, room) }
}

// Each line counts for some more, since it may be nearly empty.
#let letters-in(entry) = (..entry.prose, ..(entry.facts + entry.block).map(one => one.line)).map(line => plain(line).len() + 25).sum(default: 0)

// The lines of a creature's stat block.
#let stat-block(lines) = {
  set text(0.92em, hyphenate: false)
  set par(leading: 0.45em, linebreaks: "simple")
  for (number, one) in lines.enumerate() {
    if one.kind == "grid" {
      block(breakable: false, width: 100%, spacing: 0.55em, fill: tint, stroke: (y: hairline), inset: 0.35em, figures(one.table))
    } else if one.kind == "heading" {
      block(sticky: true, width: 100%, above: 0.9em, below: 0.5em, inset: (bottom: 0.25em), stroke: (bottom: hairline), text(accent, caps(one.label)))
    } else if one.kind == "subtitle" {
      block(sticky: true, spacing: 0.55em, emph(say(one.line)))
    } else if one.kind == "fact" {
      block(sticky: number < 5, spacing: 0.5em, par(hanging-indent: 0.9em)[#text(accent, weight: "bold", one.label) #say(one.line)])
    } else {
      par(spacing: 0.65em)[#text(weight: "bold", style: "italic", one.label + ".") #say(one.line)]
    }
  }
}

#let entry-title(entry, title) = block(
  sticky: true,
  breakable: false,
  width: 100%,
  above: 1.45em,
  below: 0.55em,
  inset: (bottom: 0.32em),
  stroke: (bottom: hairline),
  grid(
    columns: (1fr, auto),
    column-gutter: 0.5em,
    align: bottom,
    text(1.18em, accent, hyphenate: false, title),
    text(0.82em, quiet, style: "italic", entry.kind),
  ),
)

#let entry-body(entry, room) = {
  if entry.mark != "" {
    block(sticky: true, stroke: (left: 2pt + accent), inset: (left: 0.6em, y: 0.15em), text(0.92em, {
      text(accent, caps(entry.mark))
      for change in entry.changes [ \ #say(change)]
    }))
  }
  let facts = entry.facts.filter(one => one.key not in cross-facts)
  let has-rules = entry.mechanics != () or entry.table != none
  if facts != () {
    let is-short = facts.map(one => plain(one.line).len()).sum() < 500
    block(
      width: 100%,
      above: 0.55em,
      sticky: is-short and (has-rules or entry.prose != ()),
      breakable: not is-short,
      fill: tint,
      inset: if tint == none { 0pt } else { (x: 0.45em, y: 0.45em) },
      text(0.92em, stat-line(facts)),
    )
  }
  stat-block(entry.block)
  for line in entry.prose {
    let leads-on = has-rules and plain(line).len() < 300
    block(sticky: leads-on, breakable: not leads-on, if entry.mechanics == () { say(line) } else { emph(say(line)) })
  }
  mechanics(entry, room)
}
