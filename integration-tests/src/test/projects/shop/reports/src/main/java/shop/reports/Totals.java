package shop.reports;

public record Totals(long paid, long refunded) {}
