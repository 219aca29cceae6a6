// One rule as the book and the screen print it. `room` is the width of its column.
#import "theme.typ": *
#import "tables.typ": figures, fitted-table, matrix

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

// What a clause leads into.
#let under(clause, room) = {
  let items = clause.inner.map(one => {
    let leads-on = one.inner != () or one.table != none
    if leads-on { block(sticky: true, below: 0.6em, say(one.line)) + block(above: 0.6em, under(one, room - 13pt)) } else { say(one.line) }
  })
  if "counts_from" in clause { enum(start: clause.counts_from, ..items) } else if items != () { list(..items) }
  if clause.table != none { fitted-table(clause.table, room) }
}

#let mechanics(entry, room) = {
  if entry.mechanics.len() == 1 {
    let only = entry.mechanics.first()
    block(sticky: only.inner != () or only.table != none, say(only.line))
    under(only, room)
  } else {
    under((inner: entry.mechanics, table: none) + if entry.numbered { (counts_from: 1) }, room)
  }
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

#let entry-title(title, note: none) = block(
  sticky: true,
  breakable: false,
  width: 100%,
  above: 1.45em,
  below: 0.55em,
  inset: (bottom: 0.32em),
  stroke: (bottom: hairline),
  layout(space => {
    let (title, note) = (text(1.18em, accent, titled(title)), text(0.88em, quiet, style: "italic", hyphenate: false, note))
    if measure(title).width + measure(note).width + 8pt <= space.width { grid(columns: (1fr, auto), align: bottom, title, note) } else {
      block(title)
      if measure(note).width > 0pt { block(above: 0.5em, note) }
    }
  }),
)

#let tags-of(article) = article.tags.map(plain).join(" · ")
#let marker(key) = if has-links and key != none [#metadata(none)#label(key)]

#let passage(one, room, mark: none, leads-on: false) = {
  let inner(room, ..more) = for (n, part) in one.more.enumerate() {
    passage(part, room, mark: if n == 0 { marker(one.rule) }, leads-on: n + 1 < one.more.len() and one.part == "rule")
  }
  if one.part == "heading" {
    if one.level == 1 { entry-title(say(one.line)) } else {
      block(sticky: true, above: 1.2em, below: 0.6em, if one.level == 2 { titled(text(1.05em, say(one.line))) } else { emph(say(one.line)) })
    }
  } else if one.part == "paragraph" {
    block(sticky: leads-on or plain(one.line).ends-with(":"), par(mark + say(one.line)))
  } else if one.part == "note" { block(above: 0.7em, text(0.86em, quiet, say(one.line))) } else if one.part == "marks" {
    matrix(one.table)
  } else if one.part == "picture" { picture(one.picture, paper.height * 0.38) } else if one.part == "gallery" {
    let across = calc.min(one.more.len(), calc.max(1, calc.floor(room / 26mm)))
    grid(columns: (1fr,) * across, gutter: 0.8em, ..one.more.map(part => picture(part.picture, 50mm)))
  } else if one.part == "sidebar" {
    let length = one.more.map(part => plain(part.line).len() + 60 * part.inner.len()).sum(default: 0)
    block(width: 100%, spacing: 1.3em, breakable: length > 700, inset: 0.8em, fill: tint, stroke: (y: 1pt + accent), text(0.95em, inner(room - 16pt)))
  } else if one.part == "rule" { inner(room) } else { under(one, room) }
}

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
      stroke: if look.band == "tabbed" and tint != none { (left: 1.5pt + accent) },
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
  for one in entry.more { passage(one, room) }
}
