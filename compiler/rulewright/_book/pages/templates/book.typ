#import "theme.typ": *
#import "tables.typ": fitted-table, listing-table, matrix
#import "entries.typ": *
#import "front.typ": title-page
#let plan = data.plan
#show: theme.with(data.title, plan.type_size * 1pt)

#let margin = plan.margins.pairs().map(((side, length)) => (side, length * 1mm)).to-dict()
#let room = plan.room * 1mm
#let bleed = data.bleed * 1mm
#let has-rulings = "rulings" in data.appendices

#set page(bleed: bleed)
#title-page(bleed)

#let running-head = context {
  let chapters = query(heading.where(level: 1))
  let is-even = calc.even(here().page())
  let reached = chapters.filter(one => one.location().page() <= here().page())
  if reached == () { return }
  let starts-the-page(one) = {
    let (page, x, y) = one.location().position()
    page == here().page() and y < margin.top + 9mm and x < paper.width / 3
  }
  if plan.columns == 1 and starts-the-page(reached.last()) { return }
  // The chapter at the top of a left page, and the one at the foot of a right page.
  let top = reached.filter(one => one.location().page() < here().page() or starts-the-page(one))
  let chapter = if is-even and top != () { top.last() } else { reached.last() }
  let parts = (text(accent, caps(chapter.body)), h(1fr), text(quiet, emph(data.title)))
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 4pt), text(0.92em, (if is-even { parts } else { parts.rev() }).join()))
}
#let outer-side() = if calc.even(here().page()) { left } else { right }
#let folio = context align(outer-side(), text(accent, titled(counter(page).display())))
// Only a page that will be trimmed can have ink at its very edge.
#let edge = if bleed > 0mm and tint != none { context place(outer-side(), rect(width: bleed + 3.5mm, height: 100%, fill: accent)) }

#set page(margin: margin, header: running-head, footer: folio, background: edge)
#set columns(gutter: plan.gutter * 1mm)
#show heading.where(level: 1): it => banner(above: 1.5em, below: 0.7em, text(plan.type_size * if plan.columns == 1 { 1.75pt } else { 1.48pt }, {
  if it.numbering == none { it.body } else {
    grid(columns: 2, column-gutter: 0.55em, counter(heading).display(it.numbering), it.body)
  }
}))

// The opening words and the contents.
#pad(x: if plan.columns == 1 { 0mm } else { 16mm }, {
  set text(if plan.columns == 1 { 1em } else { 1.12em })
  for line in data.prose { par(emph(say(line))) }
  v(4mm)
  banner(below: 1em, text(1.45em, words.contents))
  show outline.entry: set block(above: if plan.columns == 1 { 0.65em } else { 0.85em })
  set outline.entry(fill: text(quiet, repeat(gap: 0.25em)[.]))
  outline(title: none, depth: 1)
})

#set page(columns: plan.columns)

#let article(entry) = {
  entry-title(note: tags-of(entry), {
    show heading: it => text(plan.type_size * if is-typed { 1pt } else { 1.16pt })[#icon(entry.icon)#it.body]
    [#heading(level: 2, outlined: false, bookmarked: true, entry.title)#label(entry.rule)]
  })
  let notes = entry.facts.filter(one => one.key in cross-facts).map(one => [#emph(one.label + ":") #say(one.line).])
  if has-rulings and entry.rulings != () {
    let target = label("rulings-" + entry.rule)
    notes.push(box[#link(target, emph(words.see_rulings)) #page-reference(target)])
  }
  // A referee should not have to turn the page in the middle of a creature.
  let is-kept-whole = entry.block != () and letters-in(entry) < 1500
  let is-short = entry.mechanics.len() < 8 and entry.more == ()
  block(above: 0.55em, breakable: not is-kept-whole, sticky: notes != () and is-short, entry-body(entry, room))
  if notes != () { block(above: 0.7em, text(0.86em, quiet, notes.join(" "))) }
}

#let listing(part) = block(above: 1.2em, below: 1.2em, {
  let name(row) = [#marker(row.rule)#strong(data.titles.at(row.rule))]
  if part.title != "" { entry-title(part.title) }
  if part.shared != () { block(sticky: true, above: 0.55em, say(part.shared)) }
  if part.rows.all(row => row.cells == () and row.notes == ()) {
    par(text(hyphenate: false, part.rows.map(name).join(", ") + "."))
  } else if part.headings == () {
    for row in part.rows {
      par(hanging-indent: 1em, spacing: 0.62em, name(row) + if row.notes != () [*.* #say(row.notes)])
    }
  } else {
    let rows = part.rows.map(row => (
      name: name(row),
      cells: (((text: data.titles.at(row.rule)),), ..row.cells),
      notes: row.notes,
    ))
    listing-table(part.headings, rows, room)
  }
})

#let chances(part) = {
  entry-title(part.title)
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

#let body-of(chapter) = {
  picture(chapter.picture, paper.height * 0.37)
  paragraphs(chapter.prose)
  for part in chapter.parts {
    if part.part == "article" { article(part) } else if part.part == "listing" { listing(part) } else if part.part == "example" {
      if part.table == none { example(part) } else { chances(part) }
    } else if part.part == "rule" { block(above: 1.1em, passage(part, room)) } else {
      set block(spacing: if part.part == "paragraph" { 1.05em } else { 0.8em })
      passage(part, room)
    }
  }
}

#let new-chapter(..title) = {
  if plan.columns == 1 { pagebreak(weak: true) }
  heading(..title)
}

// The turn is set in the largest type that keeps it to one page. A short one shares that page.
#let turn(chapter) = context {
  let column = paper.height - margin.top - margin.bottom - 14mm
  let height(size) = measure(block(width: room, text(size * 1em, body-of(chapter)))).height
  if height(1) < 0.45 * plan.columns * column { return heading(chapter.title) + body-of(chapter) }
  let size = (1.15, 1.08, 1, 0.94, 0.88, 0.82).find(one => height(one) <= (0.99 - 0.04 * plan.columns) * plan.columns * column)
  place(top, scope: "parent", float: true, clearance: 1em, heading(chapter.title))
  text(if size == none { 1 } else { size } * 1em, body-of(chapter))
  pagebreak(weak: true)
}

#pagebreak(weak: true)
#for chapter in data.opening {
  if chapter.role == "turn" { turn(chapter) } else { new-chapter(chapter.title) + body-of(chapter) }
}
#for chapter in data.chapters { new-chapter(numbering: "1", chapter.title) + body-of(chapter) }

#let rulings() = {
  set text(0.94em)
  for (key, lines) in data.rulings {
    block(sticky: true, above: 1em, below: 0.55em)[
      #marker("rulings-" + key)#link(label(key), text(accent, strong(data.titles.at(key)))) #page-reference(label(key))
    ]
    for line in lines { par(spacing: 0.62em, say(line)) }
  }
}

#let glossary() = for term in data.glossary {
  par(spacing: 0.62em, hanging-indent: 1em, text(0.94em)[
    #link(label(term.rule), text(accent, strong(term.name))) #page-reference(label(term.rule)) #term.meaning
  ])
}

#let index() = {
  set text(0.88em, hyphenate: false)
  for group in data.index {
    block(sticky: true, above: 1.1em, below: 0.55em, text(1.25em, accent, strong(group.letter)))
    for (rule: key, chapter) in group.rules {
      par(spacing: 0.52em, hanging-indent: 1em, link(label(key), {
        data.titles.at(key)
        if chapter != "" { text(quiet)[ (#chapter)] }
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
    page(columns: calc.max(1, calc.floor(plan.columns * room / 50mm)), {
      place(top, scope: "parent", float: true, clearance: 1em, title)
      index()
    })
    continue
  }
  if name in ("rulings", "glossary") { new-chapter(words.at(name)) } else { title }
  if name + "_text" in words { block(sticky: true, emph(words.at(name + "_text"))) }
  if name == "rulings" { rulings() }
  if name == "glossary" { glossary() }
  if name == "options" { for one in data.options { passage(one, room) } }
  if name == "removed" { list(..data.removed) }
  if name == "intentions" { matrix(data.intentions) }
  if name == "credits" {
    for credit in data.credits {
      block(sticky: true, above: 1em, strong(credit.title))
      paragraphs(credit.prose)
    }
  }
}
