package dev.idemlint.classfile;

/**
 * The content of a class file.
 *
 * @param location where it lies, such as {@code /lib/app.jar!/shop/Billing.class}
 */
@SuppressWarnings("ArrayRecordComponent") // Only handed over, never compared.
public record ClassBytes(String location, byte[] bytes) {}
