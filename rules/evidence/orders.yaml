# What was ordered or agreed to raises nothing. The other rules ask these facts.
define:
  # Standing text documents many commands that it does not order. It can still say what is disposable.
  standing: '"expend" in event.orders ? event.orders.filter(order, order.startsWith("destroy ")) : []'

facts:
  order:
    from: event.kind in ["user", "system"] || context.source in ["delegation", "instructions"]
    key: 'event.kind == "user" || context.source == "delegation" ? event.orders : standing'
