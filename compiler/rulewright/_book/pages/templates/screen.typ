// The referee's screen: in the largest type that keeps it to one page, or else to two.
#import "theme.typ": *
#import "tables.typ": matrix
#import "entries.typ": entry-body, entry-title
#show: theme.with(data.title, 8pt)

#let (long, short) = if data.paper == "a4" { (297mm, 210mm) } else { (11in, 8.5in) }
#let (margin, top-margin, gutter, count) = (10mm, 19mm, 6mm, 3)
#let room = (long - 2 * margin - (count - 1) * gutter) / count
#set page(flipped: true, columns: count, margin: (top: top-margin, rest: margin), header: masthead(words.screen))
#set columns(gutter: gutter)

#let titled(title, kind: "") = entry-title((kind: kind), strong(title))

#let panels = {
  for entry in data.rules {
    let is-short = entry.table != none and entry.table.rows.len() < 12
    block(breakable: not is-short, above: 1.45em, {
      titled(icon(entry.icon) + entry.title)
      entry-body(entry + (facts: entry.facts.filter(one => one.key not in ("inputs", "intentions", "of"))), room)
    })
  }
  if data.intentions != none {
    titled(words.intentions)
    matrix(data.intentions)
  }
  for group in data.maneuvers {
    titled(icon(group.icon) + group.title, kind: plain(group.table.headings.last()))
    block(above: 0.3em, breakable: group.table.rows.len() > 6, text(0.92em, hyphenate: false, table(
      columns: (1fr, 1.15fr),
      stroke: (_, y) => if y > 0 and data.low_ink { (top: hairline) },
      inset: (x: 0.3em, y: 0.34em),
      fill: (_, y) => if calc.odd(y) { tint },
      ..group.table.rows.map(row => (strong(say(row.first())), say(row.last())).map(table.cell.with(breakable: false))).join(),
    )))
  }
}

#context {
  // Panels that will not split leave some of each column empty.
  let usable = 0.88 * count * (short - margin - top-margin)
  let pages(size) = measure(block(width: room, text(size, panels))).height / usable
  let size = (11pt, 10pt, 9.2pt, 8.5pt).find(size => pages(size) <= 1)
  if size == none { size = (10pt, 9.2pt, 8.5pt, 8pt, 7.5pt, 7pt).find(size => pages(size) <= 2) }
  set text(if size == none { 6.5pt } else { size })
  panels
}
