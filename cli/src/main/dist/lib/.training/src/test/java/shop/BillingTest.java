package shop;

/** Makes the walk meet a test source set. */
class BillingTest {}
