package dev.idemlint.samples.micronaut.schedule

import dev.idemlint.samples.shop.Order

/** The renewals that are due. An order's id names one subscription in one billing period. */
interface Renewals {
  fun unpaid(): List<Order>

  fun markPaid(order: Order)
}
