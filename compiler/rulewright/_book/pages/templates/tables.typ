// Tables that always fit their column: set smaller, turned over, or cut into several, where they are too wide.
#import "theme.typ": *

#let padding = 0.35em
#let table-size = 0.9em

// For each column, its narrowest and its natural width. Needs a context.
#let bounds(headings, rows) = range(headings.len()).map(column => {
  let widest(texts) = {
    let longest = texts.dedup().sorted(key: one => -one.clusters().len())
    let widths = longest.slice(0, calc.min(3, longest.len())).map(one => measure(strong(one)).width)
    calc.max(0pt, ..widths) + 2 * padding.to-absolute() + 0.2pt
  }
  let texts = rows.map(row => plain(row.at(column)))
  // What is as short as "4 or more" stays on one line.
  let parts = (plain(headings.at(column)), ..texts).map(one => if one.clusters().len() <= 10 and one.contains(regex("^\\d")) { one } else { one.split(regex("[ \u{200b}]")) })
  let least = widest(parts.flatten())
  (least: least, most: calc.max(least, widest(texts)))
})

#let least-width(columns) = columns.map(one => one.least).sum()

// Its cells would run into each other. Only a book's pages are of its author's choosing.
#let refuse-if-too-wide(headings, columns, room) = if has-links and least-width(columns) > room + 2mm {
  let figures = (least-width(columns), room).map(one => str(calc.round(one / 1mm)))
  panic(("too wide", ..figures, headings.map(plain).filter(one => one != "").join(", ")).join(" "))
}

#let widths(columns, room) = {
  let spare = room - least-width(columns)
  let wanted = columns.map(one => one.most - one.least).sum()
  columns.map(one => {
    let extra = if spare <= 0pt { 0pt } else if spare < wanted {
      (one.most - one.least) * (spare / wanted)
    } else { one.most - one.least + (spare - wanted) / columns.len() }
    (one.least + extra) / 1pt * 1fr
  })
}

#let alignments(rows, count) = range(count).map(column => {
  let is-short = rows.all(row => plain(row.at(column)).clusters().len() <= 7)
  if column > 0 and is-short { center } else { left }
})

#let heading-cell(line, alignment) = table.cell(align: alignment + bottom, text(accent, strong(plain(line))))

// Holds a table's look. A short one is never split between columns.
#let ruled(rows, ..parts) = block(breakable: rows > 10, stroke: (bottom: hairline), table(
  inset: (x: padding, y: 0.38em),
  stroke: (_, y) => if y == 1 { (top: 0.7pt + accent) } else if y > 1 and tint == none { (top: hairline) },
  ..parts,
))

#let plain-table(headings, rows, columns, room) = {
  let aligned = alignments(rows, headings.len())
  ruled(
    rows.len(),
    columns: widths(columns, room),
    align: aligned,
    fill: (_, y) => if y > 0 and calc.even(y) { tint },
    table.header(..headings.zip(aligned).map(pair => heading-cell(..pair))),
    ..rows.map(row => row.map(cell => table.cell(breakable: plain(cell).len() > 400, say(cell)))).join(),
  )
}

#let fitted-table(grid, room) = {
  set text(table-size, hyphenate: false)
  context {
    let (headings, rows) = (grid.headings, grid.rows)
    let columns = bounds(headings, rows)
    if least-width(columns) <= room { return plain-table(headings, rows, columns, room) }
    if least-width(columns) * 0.87 <= room {
      return text(0.87em, plain-table(headings, rows, columns, room / 0.87))
    }
    if rows.len() > 0 and rows.len() < headings.len() {
      let (top, ..rest) = headings.zip(..rows)
      let turned = bounds(top, rest)
      if least-width(turned) <= room { return plain-table(top, rest, turned, room) }
    }
    let groups = ((0,),)
    for column in range(1, headings.len()) {
      let needed = least-width((..groups.last(), column).map(n => columns.at(n)))
      if needed > room and groups.last().len() > 1 { groups.push((0,)) }
      groups.last().push(column)
    }
    for group in groups {
      let picked(all) = group.map(n => all.at(n))
      refuse-if-too-wide(headings, picked(columns), room)
      plain-table(picked(headings), rows.map(picked), picked(columns), room)
    }
  }
}

// A grid of marks, whose headings stand upright to save room.
#let matrix(grid) = {
  set text(table-size, hyphenate: false)
  let upright(line) = rotate(-90deg, reflow: true, box(text(accent, strong(plain(line)))))
  let (first, ..rest) = grid.headings
  ruled(
    grid.rows.len(),
    columns: (3fr, ..rest.map(_ => 1fr)),
    align: (x, _) => bottom + if x == 0 { left } else { center },
    fill: (_, y) => if y > 0 and calc.even(y) { tint },
    table.header(heading-cell(first, left), ..rest.map(upright)),
    ..grid.rows.map(row => row.map(say)).join(),
  )
}

// Items: a line of figures each, with its notes under it.
#let listing-table(headings, rows, room) = {
  set text(table-size, hyphenate: false)
  context {
    let figures = rows.map(row => row.cells)
    let needed = bounds(headings, figures)
    let shrunk = calc.min(1, calc.max(0.8, room / least-width(needed)))
    refuse-if-too-wide(headings, needed, room / shrunk)
    set text(shrunk * 1em)
    let columns = widths(needed, room / shrunk)
    let aligned = alignments(figures, headings.len())
    let line(..cells) = grid(columns: columns, align: aligned, inset: (x: padding), ..cells)
    block(stroke: (bottom: hairline), table(
      columns: 1fr,
      inset: (x: 0pt, y: 0.4em),
      stroke: (_, y) => if y == 1 { (top: 0.7pt + accent) } else if y > 1 and tint == none { (top: hairline) },
      fill: (_, y) => if y > 0 and calc.even(y) { tint },
      table.header(line(..headings.map(one => align(bottom, text(accent, strong(plain(one))))))),
      ..rows.map(row => table.cell(breakable: plain(row.notes).len() > 600, {
        line(row.name, ..row.cells.slice(1).map(say))
        if row.notes != () {
          block(above: 0.5em, inset: (left: 1.1em, right: padding), text(0.94em, say(row.notes)))
        }
      })),
    ))
  }
}

// A few rows of short figures, under the members of a choice.
#let figures(one) = for start in range(1, one.headings.len(), step: 8) {
  let picked(row) = (row.first(), ..row.slice(start, calc.min(start + 8, row.len()))).map(plain)
  let columns = picked(one.headings).zip(..one.rows.map(picked))
  // A cell for each column, since a book may have thousands of these.
  set par(leading: 0.42em)
  grid(
    columns: (auto, ..columns.slice(1).map(_ => 1fr)),
    align: (x, _) => if x == 0 { left } else { center },
    ..columns.map(((name, ..cells)) => text(accent, weight: "bold", name + "\u{200b}") + cells.map(cell => "\n" + cell + "\u{200b}").join()),
  )
}
