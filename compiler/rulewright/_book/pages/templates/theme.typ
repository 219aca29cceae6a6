// What every document shares: its data, its colours, and how a line of text is set.
#let data = json("data.json")
#let words = data.words
#let accent = rgb(data.colour)
#let tint = if data.low_ink { none } else { accent.lighten(92%) }
#let hairline = 0.4pt + if data.low_ink { luma(110) } else { accent.lighten(50%) }
#let quiet = luma(85)
// Only the book has the rules that links lead to.
#let has-links = "index" in data

#let theme(title, size, body) = {
  set document(title: title, date: none)
  set page(paper: data.paper)
  set text(font: "Libertinus Serif", size: size, lang: data.language, region: data.region, hyphenate: true)
  set text(costs: (hyphenation: 300%))
  set par(leading: 0.52em, spacing: 0.8em, linebreaks: "optimized")
  set block(spacing: 0.8em)
  set list(marker: (text(accent)[•], text(accent)[–]), body-indent: 0.45em, spacing: 0.6em)
  set enum(numbering: n => text(accent, weight: "bold")[#n.], body-indent: 0.45em, spacing: 0.6em)
  body
}

#let page-of(target) = context counter(page).at(target).first()

// A page number has a fixed width, so that learning it moves no line.
#let page-reference(target) = {
  let digits = if data.entries.len() > 900 { 3 } else if data.entries.len() > 50 { 2 } else { 1 }
  let number = box(width: digits * 0.47em, align(right, box(page-of(target))))
  link(target, box(text(0.82em, quiet, style: "normal")[(#words.page\u{202f}#number)]))
}

#let run(one) = {
  if "rule" not in one or not has-links { return one.text }
  link(label(one.rule), text(accent.darken(10%), one.text))
  if "page" in one [ #page-reference(label(one.rule))]
}

#let say(line) = line.map(run).join()
#let plain(line) = line.map(one => one.text).join(default: "")
#let paragraphs(lines) = for line in lines { par(say(line)) }
#let icon(name) = if name != "" { box(image(name + ".svg", height: 0.95em), baseline: 0.14em); h(0.3em) }
#let caps(body) = text(hyphenate: false, weight: "bold", tracking: 0.02em, smallcaps(body))

// A title on a band of the pack's colour.
#let banner(body, inset: (x: 0.5em, y: 0.5em), ..more) = block(
  width: 100%,
  sticky: true,
  breakable: false,
  inset: inset,
  fill: if not data.low_ink { accent },
  stroke: if data.low_ink { (y: 1pt) },
  ..more,
  text(if data.low_ink or oklab(accent).components().first() > 72% { black } else { white }, caps(body)),
)

// The top of a loose page: the game on the left, and what the page is on the right.
#let masthead(what) = block(width: 100%, stroke: (bottom: 1.2pt + accent), inset: (bottom: 4pt), {
  text(13pt, accent, caps(data.title))
  h(1fr)
  text(11pt, quiet, what)
})
