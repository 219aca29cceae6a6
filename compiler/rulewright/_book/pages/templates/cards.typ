// Poker-size cards, nine to a sheet. What does not fit on one goes on its back, or on the next.
#import "theme.typ": *
#import "tables.typ": figures
#show: theme.with(data.title, 8pt)

#set text(hyphenate: false)

#let card = (width: 63mm, height: 88mm)
#let edge = 3.6mm
#let inner = card.width - 2 * edge
#let foot = 4.5mm
#let sizes = (9.6pt, 9pt, 8.2pt, 7.5pt, 7pt, 6.5pt)

// A card's text is a list of pieces, each of which can be split between its words.
#let piece(words, style: "plain", depth: 0, mark: none, lead: none) = (
  words: words.split(" "), style: style, depth: depth, mark: mark, lead: lead,
)

#let row-pieces(grid, depth) = if grid == none { () } else {
  grid.rows.map(row => {
    let cells = range(1, row.len()).map(n => {
      if row.len() > 2 { plain(grid.headings.at(n)) + " " } + plain(row.at(n))
    })
    piece(cells.join("; ", default: ""), depth: depth, lead: plain(row.first()) + ":")
  })
}

#let clause-pieces(clauses, numbered, depth) = {
  let is-alone = depth == 0 and clauses.len() == 1
  let pieces = clauses.enumerate(start: 1).map(((number, one)) => {
    let mark = if is-alone { none } else if numbered [#number.] else [•]
    (
      piece(plain(one.line), depth: depth + int(mark != none), mark: mark),
      ..clause-pieces(one.inner, false, depth + 1),
      ..row-pieces(one.table, depth + 1),
    )
  })
  pieces.join(default: ())
}

#let block-piece(one) = if one.kind == "grid" { piece("", style: "fact") + (grid: one.table) } else {
  let style = (subtitle: "prose", fact: "fact").at(one.kind, default: "plain")
  let lead = (subtitle: none, heading: text(accent, caps(one.label)), fact: one.label + ":").at(one.kind, default: one.label + ".")
  piece(plain(one.line), style: style, lead: lead)
}

#let passage-pieces(one) = if one.part == "rule" { one.more.map(passage-pieces).join() } else if one.part == "paragraph" {
  let is-led = "strong" in one.line.first()
  (piece(plain(one.line.slice(int(is-led))).trim(), style: "part", lead: if is-led { one.line.first().text }),)
} else { clause-pieces(one.inner, "counts_from" in one, 0) + row-pieces(one.table, 0) }

#let pieces-of(entry) = (
  ..entry.facts.filter(one => one.key not in ("modified_by", "found_on")).map(one => {
    piece(plain(one.line), style: "fact", lead: one.label + ":")
  }),
  ..entry.block.map(block-piece),
  ..entry.prose.map(line => piece(plain(line), style: if entry.mechanics == () { "plain" } else { "prose" })),
  ..clause-pieces(entry.mechanics, entry.numbered, 0),
  ..row-pieces(entry.table, 0),
  ..entry.more.map(passage-pieces).join(default: ()),
)

#let set-pieces(pieces, size) = block(width: inner, text(size, {
  set par(leading: if size < 7pt { 0.38em } else { 0.45em })
  let previous = none
  for one in pieces {
    if previous == "fact" and one.style != "fact" { block(spacing: 0.55em, line(length: 100%, stroke: hairline)) }
    block(above: if one.style == previous { 0.55em } else { 0.7em }, below: 0pt, inset: (left: calc.min(one.depth, 1) * 0.45em + one.depth * 0.7em), {
      if one.mark != none { place(dx: if one.mark == [•] { -0.7em } else { -1.15em }, text(accent, strong(one.mark))) }
      if "grid" in one { figures(one.grid) }
      if one.lead != none [#strong(one.lead) ]
      if one.words != ("",) { text(style: if one.style == "prose" { "italic" } else { "normal" }, one.words.join(" ")) }
    })
    previous = one.style
  }
}))

#let card-head(entry, is-first) = block(width: inner, {
  let notes = if is-first { (..entry.tags.map(plain), entry.mark).filter(one => one != "") } else { (words.continued,) }
  let size = if entry.title.clusters().len() > 24 { 9.5pt } else { 11.5pt }
  banner(sticky: false, below: 1.6mm, radius: if data.low_ink or look.band != "filled" { 0pt } else { 1.2mm }, inset: (x: 2mm, y: 2.2mm), text(size, entry.title))
  if notes != () { text(8.4pt, accent)[#icon(entry.icon)#emph(notes.join(" · "))] }
  v(if notes == () { 0.6mm } else { 2.2mm }, weak: false)
})

// The most of `count` things for which `fits` holds.
#let most(count, fits) = {
  let (low, high) = (0, count)
  while low < high {
    let middle = calc.ceil((low + high) / 2)
    if fits(middle) { low = middle } else { high = middle - 1 }
  }
  low
}

// An entry's faces, each as its text. Needs a context.
#let faces(entry) = {
  let room = card.height - 2 * edge - foot - calc.max(..(true, false).map(is-first => measure(card-head(entry, is-first)).height))
  let fits(pieces, size) = measure(set-pieces(pieces, size)).height <= room
  let left = pieces-of(entry)
  for one in entry.borrowed {
    let fuller = left + passage-pieces(one)
    if fits(fuller, sizes.at(-2)) { left = fuller } else { break }
  }
  // Text grows at least as fast as its size, and every measuring takes memory.
  let least = measure(set-pieces(left, sizes.last())).height
  let size = sizes.find(size => least * (size / sizes.last()) <= room and fits(left, size))
  if size != none { return (set-pieces(left, size),) }
  let (size, done) = (if least > 1.55 * room { sizes.last() } else { sizes.at(-2) }, ())
  while left != () {
    let whole = most(left.len(), count => fits(left.slice(0, count), size))
    let here = left.slice(0, whole)
    left = left.slice(whole)
    if left != () and (whole == 0 or left.first().words.len() > 40) {
      let long = left.remove(0)
      let start(count) = long + (words: long.words.slice(0, count))
      let count = calc.max(int(whole == 0), most(long.words.len(), count => fits((..here, start(count)), size)))
      if count > 0 { here.push(start(count)) }
      let rest = long + (words: long.words.slice(count)) + if count > 0 { (mark: none, lead: none) }
      if rest.words != () { left.insert(0, rest) }
    }
    done.push(set-pieces(here, size))
  }
  done
}

#let face(entry, body, number, count) = block(width: card.width, height: card.height, inset: edge, {
  stack(card-head(entry, number == 1), body)
  place(bottom, block(width: 100%, stroke: (top: hairline), inset: (top: 1.2mm), text(6.5pt, quiet, {
    let letters = data.title.clusters()
    smallcaps(if letters.len() > 40 { letters.slice(0, 39).join() + "…" } else { data.title })
    h(1fr)
    if count > 1 [#number/#count]
  })))
})

#let cut-marks = for n in range(4) {
  let mark = 0.4pt + black
  for y in (-4.5mm, 3 * card.height + 1mm) { place(top + left, dx: n * card.width, dy: y, line(angle: 90deg, length: 3.5mm, stroke: mark)) }
  for x in (-4.5mm, 3 * card.width + 1mm) { place(top + left, dx: x, dy: n * card.height, line(length: 3.5mm, stroke: mark)) }
}

// It keeps well inside the cut, since no printer puts two sides exactly in line.
#let back(entry) = block(..card, inset: 5mm, block(
  width: 100%,
  height: 100%,
  radius: 2.5mm,
  inset: 3mm,
  fill: tint,
  stroke: 1.6pt + accent,
  align(center + horizon, text(accent, {
    text(if data.title.clusters().len() > 16 { 11pt } else { 16pt }, caps(data.title))
    block(spacing: 5mm, if entry.icon == "" { line(length: 12mm, stroke: 0.8pt + accent) } else { image(entry.icon + ".svg", height: 14mm) })
    text(10pt, emph(entry.kind))
  })),
))

#let sheet(nine, is-front) = {
  pagebreak(weak: true)
  // The sheet is turned over its long edge, so the backs of a row go from right to left.
  let rows = nine.chunks(3).map(row => row + ([],) * (3 - row.len()))
  place(center + horizon, block(width: 3 * card.width, height: 3 * card.height, align(top + left, {
    if is-front { cut-marks }
    let cells = rows.map(row => if is-front { row } else { row.rev() }).join()
    grid(columns: (card.width,) * 3, rows: card.height, stroke: if is-front { 0.2pt + luma(205) }, ..cells)
  })))
}

#set page(margin: 0pt)
#context {
  let cards = data.cards.map(entry => {
    let bodies = faces(entry)
    let sides = bodies.enumerate(start: 1).map(((number, body)) => face(entry, body, number, bodies.len()))
    if data.backs { (sides + (back(entry),) * calc.rem(sides.len(), 2)).chunks(2) } else { sides.chunks(1) }
  })
  for nine in cards.join(default: ()).chunks(9) {
    sheet(nine.map(array.first), true)
    if data.backs { sheet(nine.map(array.last), false) }
  }
}
