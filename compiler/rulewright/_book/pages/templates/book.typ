#import "theme.typ": *
#import "tables.typ": fitted-table, listing-table, matrix
#import "entries.typ": *
#show: theme.with(data.title, 9.8pt)

#let sheet-width = if data.paper == "a4" { 210mm } else { 8.5in }
#let margin = (inside: 20mm, outside: 16mm, top: 23mm, bottom: 21mm)
#let gutter = 7mm
#let room = (sheet-width - margin.inside - margin.outside - gutter) / 2
#let has-rulings = "rulings" in data.appendices

#let picture(one, height) = if one != none {
  block(width: 100%, breakable: false, align(center, {
    layout(space => {
      let natural = measure(image(one.file, width: space.width))
      image(one.file, width: space.width * calc.min(1, height / natural.height), alt: one.caption)
    })
    if one.caption != "" { text(0.9em, quiet, emph(one.caption)) }
  }))
}

// The cover.
#page(margin: 24mm, background: {
  place(center + horizon, rect(width: 100% - 22mm, height: 100% - 22mm, stroke: 2.4pt + accent))
  place(center + horizon, rect(width: 100% - 26mm, height: 100% - 26mm, stroke: 0.5pt + accent))
}, align(center, {
  let ornament = box(rotate(45deg, square(size: 5pt, fill: accent)))
  let rule = box(line(length: 28mm, stroke: 0.6pt + accent), baseline: -2.5pt)
  v(2fr)
  banner(inset: (x: 8mm, y: 15mm), sticky: false, text(if data.title.clusters().len() > 24 { 26pt } else { 46pt }, data.title))
  v(9mm)
  text(19pt, style: "italic", data.subtitle)
  v(5mm)
  (rule, ornament, rule).join(h(3mm))
  v(8mm)
  picture(data.cover, 120mm)
  v(3fr)
  text(12pt, quiet, data.version)
}))

#let running-head = context {
  let chapters = query(heading.where(level: 1))
  let is-even = calc.even(here().page())
  let reached = chapters.filter(one => one.location().page() <= here().page())
  if reached == () { return }
  // The chapter at the top of a left page, and the one at the foot of a right page.
  let top = reached.filter(one => one.location().page() < here().page() or (one.location().position().y < 32mm and one.location().position().x < 40mm))
  let chapter = if is-even and top != () { top.last() } else { reached.last() }
  let parts = (text(accent, caps(chapter.body)), h(1fr), text(quiet, emph(data.title)))
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 4pt), (if is-even { parts } else { parts.rev() }).join())
}
#let folio = context align(if calc.even(here().page()) { left } else { right }, text(accent, strong(counter(page).display())))

#set page(margin: margin, header: running-head, footer: folio)
#set columns(gutter: gutter)
#show heading.where(level: 1): it => banner(above: 1.5em, below: 0.7em, text(14.5pt, {
  if it.numbering == none { it.body } else {
    grid(columns: 2, column-gutter: 0.55em, counter(heading).display(it.numbering), it.body)
  }
}))

// The opening words and the contents.
#pad(x: 16mm, {
  set text(11pt)
  for line in data.prose { par(emph(say(line))) }
  v(4mm)
  banner(below: 1em, text(16pt, words.contents))
  show outline.entry: set block(above: 0.85em)
  set outline.entry(fill: text(quiet, repeat(gap: 0.25em)[.]))
  outline(title: none, depth: 1)
})

#set page(columns: 2)

#let marker(key) = [#metadata(none)#label(key)]

#let rule(key) = {
  let entry = data.entries.at(key)
  entry-title(entry, {
    show heading: it => text(11.4pt)[#icon(entry.icon)#it.body]
    [#heading(level: 2, outlined: false, bookmarked: true, entry.title)#label(key)]
  })
  let notes = entry.facts.filter(one => one.key in cross-facts).map(one => [#emph(one.label + ":") #say(one.line).])
  if has-rulings and entry.rulings != () {
    let target = label("rulings-" + key)
    notes.push(box[#link(target, emph(words.see_rulings)) #page-reference(target)])
  }
  // A referee should not have to turn the page in the middle of a creature.
  let is-kept-whole = entry.block != () and letters-in(entry) < 1500
  block(above: 0.55em, breakable: not is-kept-whole, sticky: notes != () and entry.mechanics.len() < 8, entry-body(entry, room))
  if notes != () { block(above: 0.7em, text(0.86em, quiet, notes.join(" "))) }
}

#let listing(part) = block(above: 1.2em, below: 1.2em, {
  let name(row) = [#marker(row.rule)#strong(data.entries.at(row.rule).title)]
  if part.title != "" {
    entry-title((kind: ""), strong(part.title))
    block(sticky: true, above: 0.55em, say(part.shared))
  }
  if part.rows.all(row => row.cells == () and row.notes == ()) {
    par(text(hyphenate: false, part.rows.map(name).join(", ") + "."))
  } else if part.headings == () {
    for row in part.rows {
      par(hanging-indent: 1em, spacing: 0.62em, name(row) + if row.notes != () [*.* #say(row.notes)])
    }
  } else {
    let rows = part.rows.map(row => (
      name: name(row),
      cells: (((text: data.entries.at(row.rule).title),), ..row.cells),
      notes: row.notes,
    ))
    listing-table(part.headings, rows, room)
  }
})

#let chances(part) = {
  entry-title((kind: ""), strong(part.title))
  for line in part.prose { block(sticky: true, say(line)) }
  fitted-table(part.table, room)
}

#let example(part) = block(
  width: 100%,
  above: 1.4em,
  breakable: part.account.len() > 6 or part.prose.len() > 1,
  inset: (left: 0.8em, y: 0.2em),
  stroke: (left: 1.6pt + accent),
  text(0.94em, {
    block(sticky: true, breakable: false, text(accent, strong(part.title)))
    for line in part.prose { block(sticky: true, emph(say(line))) }
    for line in part.account {
      block(above: 0.56em, inset: (left: line.depth * 0.8em), par(hanging-indent: 0.8em, line.text))
    }
  }),
)

#for chapter in data.chapters {
  heading(numbering: "1", chapter.title)
  picture(chapter.picture, 110mm)
  paragraphs(chapter.prose)
  for part in chapter.parts {
    if part.part == "rule" { rule(part.rule) } else if part.part == "listing" { listing(part) } else {
      if part.table == none { example(part) } else { chances(part) }
    }
  }
}

#let rulings() = {
  par(emph(words.rulings_text))
  set text(0.94em)
  for (key, entry) in data.entries.pairs().filter(pair => pair.last().rulings != ()) {
    block(sticky: true, above: 1em, below: 0.55em)[
      #marker("rulings-" + key)#link(label(key), text(accent, strong(entry.title))) #page-reference(label(key))
    ]
    for line in entry.rulings { par(spacing: 0.62em, say(line)) }
  }
}

#let index() = {
  set text(0.88em, hyphenate: false)
  let uses = (:)
  for one in data.entries.values() { uses.insert(one.title, uses.at(one.title, default: 0) + 1) }
  for group in data.index {
    block(sticky: true, above: 1.1em, below: 0.55em, text(1.25em, accent, strong(group.letter)))
    for (rule: key) in group.rules {
      let entry = data.entries.at(key)
      par(spacing: 0.52em, hanging-indent: 1em, link(label(key), {
        entry.title
        if uses.at(entry.title) > 1 { text(quiet)[ (#lower(entry.kind))] }
        box(width: 1fr, text(quiet, repeat(gap: 0.2em)[.]))
        sym.wj
        box(width: 1.5em, align(right, page-of(label(key))))
      }))
    }
  }
}

#for name in data.appendices {
  let title = heading(words.at(name))
  if name == "index" {
    page(columns: 3, {
      place(top, scope: "parent", float: true, clearance: 1em, title)
      index()
    })
    continue
  }
  title
  if name == "rulings" { rulings() }
  if name == "removed" { list(..data.removed) }
  if name == "intentions" {
    block(sticky: true, words.intentions_text)
    matrix(data.intentions)
  }
  if name == "credits" {
    for credit in data.credits {
      block(sticky: true, above: 1em, strong(credit.title))
      paragraphs(credit.prose)
    }
  }
}
