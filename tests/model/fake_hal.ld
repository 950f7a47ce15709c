/* Gathers the fake HAL's variables, for snapshot.c to copy. */
SECTIONS
{
    fake_hal : { *(.data .data.* .bss .bss.* COMMON) }
}
