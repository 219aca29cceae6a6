// A page for each character, and then the creatures, several to a page.
#import "theme.typ": *
#import "entries.typ": letters-in, stat-block, stat-line
#show: theme.with(data.title, 9.5pt)
#set text(hyphenate: false)
#set page(margin: (top: 21mm, rest: 13mm))

#let pen = 0.5pt + luma(90)
#let tick(is-ticked, size: 1.05em) = box(width: size, height: size, stroke: pen, baseline: 0.2em, if is-ticked {
  place(line(start: (15%, 15%), end: (85%, 85%), stroke: 0.9pt))
  place(line(start: (15%, 85%), end: (85%, 15%), stroke: 0.9pt))
})
#let section(title) = banner(above: 1.1em, below: 0.6em, inset: (x: 0.5em, y: 0.4em), title)

#let blank(one) = block(width: 100%, breakable: false, grid(
  columns: (1fr, auto),
  column-gutter: 0.4em,
  align: horizon,
  one.label,
  box(stroke: pen, radius: 2pt, inset: (x: 0.3em, y: 0.42em), {
    let long = one.text.clusters().len() > 10
    box(width: if long { 6em } else if one.text.clusters().len() > 4 { auto } else { 2.2em }, align(center, strong(one.text + "\u{200b}")))
  }),
))

#let boxes(track, size) = range(track.boxes).map(n => tick(n < track.ticked, size: size)).chunks(5).map(five => box(five.join(h(1.5pt)))).join(h(5pt) + sym.zws)

// Reads down each column, then across.
#let in-columns(cells, count, gap) = {
  let height = calc.ceil(cells.len() / count)
  let across = range(height).map(row => range(count).map(column => cells.at(column * height + row, default: [])))
  grid(columns: (1fr,) * count, column-gutter: 1.3em, row-gutter: gap, align: horizon, ..across.join(default: ()))
}

#let items(sort, fewest) = {
  let empty = (name: "", cells: sort.headings.slice(1, -1).map(_ => ""), qualities: "")
  let lines = sort.lines + (empty,) * calc.max(1, fewest - sort.lines.len())
  let figures = sort.headings.len() - 2
  set text(if figures > 8 { 0.75em } else { 0.88em }, hyphenate: true)
  table(
    columns: (if figures > 6 { 9em } else { 12em }, ..(auto,) * figures, 1fr),
    align: (x, y) => (if y == 0 { bottom } else { horizon }) + if x in (0, figures + 1) { left } else { center },
    stroke: (_, y) => if y > 0 { pen },
    inset: (_, y) => (x: 0.4em, y: if y == 0 { 0.35em } else { 0.62em }),
    table.header(..sort.headings.enumerate().map(((n, one)) => {
      // A long heading goes on two lines, and leaves the room to the qualities.
      text(accent, hyphenate: false, strong(if 0 < n and n <= figures { one.replace(regex(" \\S+$"), last => "\n" + last.text.trim()) } else { one }))
    })),
    ..lines.map(one => (strong(one.name + "\u{200b}"), ..one.cells, one.qualities)).join(),
  )
}

#let by-member(one, height) = for (lap, members) in one.members.chunks(10).enumerate() {
  set text(if members.len() > 7 { 0.85em } else { 1em }, hyphenate: true)
  block(spacing: 0.5em, breakable: false, table(
    columns: (auto, ..members.map(_ => 1fr)),
    align: (x, y) => (if y == 0 { bottom } else { horizon }) + if x == 0 { left } else { center },
    stroke: (x, y) => if x > 0 and y > 0 { pen },
    inset: (x, y) => (left: if x == 0 { 0pt } else { 0.3em }, right: 0.5em, y: if y == 0 { 0.35em } else { height }),
    [], ..members.map(name => text(accent, strong(name))),
    ..one.rows.map(row => (row.first(), ..row.slice(1 + 10 * lap, count: members.len()).map(cell => strong(cell + "\u{200b}")))).join(),
  ))
}

#let character(sheet) = {
  let fields = ((label: words.character, text: sheet.name), ..sheet.heading)
  grid(columns: (2fr, ..sheet.heading.map(_ => 1fr)), column-gutter: 1.3em, ..fields.map(one => {
    block(width: 100%, stroke: (bottom: pen), inset: (top: 0.5em, bottom: 0.35em), below: 0.4em, text(1.4em, strong(one.text + "\u{200b}")))
    text(0.82em, quiet, one.label)
  }))
  for group in sheet.groups {
    section(group.title)
    in-columns(group.blanks.filter(one => not one.is_a_line).map(blank), 4, 0.32em)
    for one in group.blanks.filter(one => one.is_a_line) {
      block(spacing: 0.7em, grid(
        columns: (auto, 1fr), column-gutter: 0.7em, inset: (y: 0.3em),
        one.label, grid.cell(stroke: (bottom: pen), strong(one.text)),
      ))
    }
  }
  if sheet.tracks != () {
    section(words.resources)
    grid(columns: (1fr,) * 4, column-gutter: 1.3em, row-gutter: 0.35em, align: horizon, ..sheet.tracks.sorted(key: one => one.boxes <= 8).map(one => (
      blank(one), grid.cell(colspan: if one.boxes > 8 { 3 } else { 1 }, boxes(one, 1.05em)),
    )).join())
  }
  for one in sheet.matrices {
    section(one.title)
    by-member(one, 0.7em)
  }
  if sheet.ticks != () {
    section(words.conditions)
    in-columns(sheet.ticks.map(one => grid(columns: 2, column-gutter: 0.5em, align: horizon, tick(one.is_ticked), one.label)), 4, 0.4em)
  }
  if sheet.item_tables != () {
    section(words.equipment)
    for (n, sort) in sheet.item_tables.enumerate() { items(sort, if n > 0 { 2 } else { 8 - 2 * sheet.item_tables.len() }) }
  }
  // The notes take whatever room is left.
  block(height: 1fr, width: 100%, layout(left => if left.height > 22mm {
    section(words.notes)
    for _ in range(calc.floor((left.height - 9mm) / 7mm)) { block(spacing: 0pt, height: 7mm, width: 100%, stroke: (bottom: hairline)) }
  }))
}

#let creature(one) = block(breakable: letters-in(one.entry) > 2500, above: 1.5em, {
  banner(below: 0.6em, inset: (x: 0.5em, y: 0.45em), text(1.15em, one.entry.title))
  for line in one.entry.prose { par(emph(say(line))) }
  stat-line(one.entry.facts)
  text(1.08em, stat-block(one.entry.block))
  grid(columns: (auto, 1fr), column-gutter: 0.7em, row-gutter: 0.4em, ..one.tracks.filter(track => track.text != "0").map(track => (
    pad(top: 0.1em)[#strong(track.label) #track.text], if track.boxes > 0 { par(leading: 0.3em, boxes(track, 0.85em)) } else { grid.cell(stroke: (bottom: pen))[] },
  )).join(default: ()))
})

#for sheet in data.sheets { page(header: masthead(words.sheet), character(sheet)) }
#if data.creatures != () {
  set text(8.6pt)
  page(header: masthead(words.creatures), columns: 2, data.creatures.map(creature).join())
}
