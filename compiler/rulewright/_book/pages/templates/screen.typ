// The referee's screen: in the largest type that keeps it to one page, or else to two.
#import "theme.typ": *
#import "tables.typ": matrix
#import "entries.typ": entry-body, entry-title, passage
#show: theme.with(data.title, 8pt)

#let (long, short) = (paper.height, paper.width)
#let (margin, top-margin, gutter, count) = (10mm, 19mm, 6mm, 3)
#let room = (long - 2 * margin - (count - 1) * gutter) / count
#set page(flipped: true, columns: count, margin: (top: top-margin, rest: margin), header: masthead(words.screen))
#set columns(gutter: gutter)

#let panels = {
  for entry in data.rules {
    let is-short = entry.table != none and entry.table.rows.len() < 12
    block(breakable: not is-short, above: 1.45em, {
      entry-title(icon(entry.icon) + entry.title)
      entry-body(entry + (facts: entry.facts.filter(one => one.key not in ("inputs", "intentions", "of"))), room)
    })
  }
  for (title, passages) in ((words.situations, data.modifiers), (words.turn, data.turn)) {
    if passages != () { entry-title(title) }
    for one in passages { block(above: 0.6em, breakable: false, passage(one, room)) }
  }
  if data.intentions != none {
    entry-title(words.intentions)
    matrix(data.intentions)
  }
  for group in data.maneuvers {
    entry-title(icon(group.icon) + group.title, note: plain(group.table.headings.last()))
    block(above: 0.3em, breakable: group.table.rows.len() > 6, text(0.92em, hyphenate: false, table(
      columns: (1fr, 1.15fr),
      stroke: (_, y) => if y > 0 and tint == none { (top: hairline) },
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
