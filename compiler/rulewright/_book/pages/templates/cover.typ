// The back, the spine and the front, as the one sheet that a print shop wraps round the pages.
#import "theme.typ": *
#import "front.typ": ornament, scale, title-size
#show: theme.with(data.title, 12pt * calc.sqrt(scale))

#let spine = data.spine * 1mm
#let ground = if data.low_ink { none } else if look.band == "tabbed" { luma(35) } else { accent }
#let ink = if ground == none { black } else if look.band == "tabbed" { white } else { on-accent }
#let margin = 22mm * scale
#set page(width: 2 * paper.width + spine, margin: 0pt, bleed: data.bleed * 1mm, fill: ground)
#set text(ink, hyphenate: false)

#let panel(body) = block(..paper, inset: margin, align(center, body))
#let back = panel({
  v(1fr)
  for line in data.prose { par(leading: 0.75em, emph(plain(line))) }
  v(6mm)
  ornament(ink)
  v(2fr)
  text(0.85em, data.version)
})
#let front = panel({
  v(1fr)
  context text(title-size(paper.width - 2 * margin), par(leading: 0.35em, caps(data.title)))
  v(4mm)
  ornament(if look.band == "tabbed" and ground != none { accent.lighten(25%) } else { ink })
  v(8mm * scale)
  picture(data.cover, paper.height * 0.48)
  v(2fr)
  text(1.4em, emph(data.subtitle))
})
// A spine that is narrower than this cannot be sure to hold a line of text.
#let on-the-spine = if spine >= 5mm {
  let turn = if data.language == "ru" { -90deg } else { 90deg }
  place(center + horizon, rotate(turn, reflow: true, box(width: paper.height - 2 * margin, text(calc.min(spine * 0.5, 16pt), caps(data.title)))))
}
#grid(columns: (paper.width, spine, paper.width), back, block(width: spine, height: paper.height, on-the-spine), front)
