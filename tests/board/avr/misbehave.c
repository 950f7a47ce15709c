/* Firmware that does one wrong thing on request, to show that the virtual board notices. It reads a
 * letter from the serial port, and acts on it. Where the board models rather than forbids, it
 * prints what it saw. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdbool.h>
#include <stdint.h>
#include <util/delay.h>

static volatile uint8_t interrupts;
static bool is_mirrored;

ISR(PCINT2_vect)
{
    interrupts++;
}

ISR(TIMER0_OVF_vect)
{
    interrupts++;
}

ISR(USART_TX_vect)
{
    interrupts++;
}

ISR(EE_READY_vect)
{
    if (++interrupts == 5) {
        EECR = 0;
    }
}

static uint8_t receive(void)
{
    loop_until_bit_is_set(UCSR0A, RXC0);
    return UDR0;
}

static void print_hex(uint8_t value)
{
    static const uint8_t digits[] = "0123456789abcdef";
    for (int8_t shift = 4; shift >= 0; shift -= 4) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = digits[value >> shift & 0x0F];
    }
}

static void write_eeprom(uint8_t mode, uint8_t value)
{
    EEDR = value;
    EECR = mode | _BV(EEMPE);
    EECR |= _BV(EEPE);
}

/* The levels are those for common cathodes. A ~ before the letter turns them over. */
static void set_rows(uint8_t levels)
{
    PORTB = is_mirrored ? levels ^ 0x38 : levels;
    DDRB = 0x38;
}

static void set_columns(uint8_t levels, uint8_t outputs)
{
    PORTC = is_mirrored ? levels ^ outputs : levels;
    DDRC = outputs;
}

static void light(uint8_t rows, uint8_t columns)
{
    set_rows(rows);
    set_columns(columns, columns);
}

/* Does it all properly, except for the one thing requested. */
static void power_down(uint8_t request)
{
    ACSR = request == 'C' ? 0 : _BV(ACD);
    TCCR1A = request == 'B' ? _BV(COM1B0) : 0;
    ADCSRA = request == 'A' ? _BV(ADEN) : 0;
    DDRB = 0x3C;
    PORTB = 0x03;
    PORTD = request == 'F' ? 0xF8 : 0xFC;
    PORTC = request == 'L' ? 0x01 : 0;
    DDRC = request == 'L' ? 0x3E : 0x3F;
    TCCR0B = _BV(CS00);
    TIMSK0 = _BV(TOIE0);
    PCMSK2 = _BV(PCINT16);
    PCICR = _BV(PCIE2);
    if (request == 'W') {
        WDTCSR = _BV(WDE);
    } else if (request == 'T') {
        UDR0 = 0;
    } else if (request == 'E') {
        write_eeprom(0, 0);
    }

    SMCR = request == 'N' ? SLEEP_MODE_PWR_DOWN : SLEEP_MODE_PWR_DOWN | _BV(SE);
    if (request == 'S') {
        sleep_bod_disable();
        __asm__ volatile("nop\n\tnop\n\tsei\n\tsleep");
    } else if (request == 'O') {
        sleep_bod_disable();
        __asm__ volatile("sei\n\tsleep");
    } else if (request == 'U') {
        MCUCR = _BV(BODS) | _BV(BODSE);
        _delay_us(0.25);
        MCUCR = _BV(BODS);
    }
    if (request != 'I') {
        sei();
    }
    sleep_cpu();
    for (;;) {
        print_hex(request == 'N' ? 0x11 : receive());
    }
}

static void misuse_pins(uint8_t request)
{
    if (request == 'k') {
        PORTD = _BV(PD6);
        DDRD = _BV(PD6);
    } else if (request == 'r') {
        light(0x20, 0x01);
    } else if (request == 'a') {
        light(0x30, 0x0F);
    } else if (request == 'm') {
        light(0x30, 0x09);
    } else if (request == 'g') {
        light(0x30, 0x01);
        set_rows(0x28);
    } else if (request == 'c') {
        light(0x30, 0x01);
        DDRB = 0x18;
    } else if (request == 'l') {
        light(0x30, 0x01);
        set_columns(0x01, 0x03);
    } else if (request == 'z') {
        PORTB = _BV(PB2);
        DDRB = _BV(PB2);
    }
}

static void misuse_devices(uint8_t request)
{
    if (request == 'u') {
        UBRR0 = 17;
        UDR0 = 0;
    } else if (request == 'o') {
        UDR0 = 1;
        UDR0 = 2;
        UDR0 = 3;
    } else if (request == 'p') {
        PRR = _BV(PRTIM2);
        TCCR2B = _BV(CS20);
    } else if (request == 'i') {
        PRR = _BV(PRTWI);
        TWCR = _BV(TWEN);
    } else if (request == 's') {
        SPCR = _BV(SPE);
        PRR = _BV(PRSPI);
    } else if (request == 'w') {
        WDTCSR = _BV(WDE);
    } else if (request == 'x') {
        __asm__ volatile("sts 0x1000, r1");
    } else if (request == 'e') {
        write_eeprom(0, 0);
        EECR |= _BV(EERE);
    } else if (request == 'd') {
        write_eeprom(0, 0);
        EEAR = 1;
    } else if (request == 't') {
        EECR = _BV(EEMPE);
        _delay_us(1);
        EECR |= _BV(EEPE);
    }
}

static void show_uart_depth(void)
{
    _delay_ms(2);
    while (UCSR0A & _BV(RXC0)) {
        print_hex(UDR0);
    }
}

static void show_eeprom_timing(void)
{
    write_eeprom(0, 0x3C);
    uint8_t tenths_of_ms = 0;
    for (; EECR & _BV(EEPE); tenths_of_ms++) {
        _delay_us(100);
    }
    print_hex(tenths_of_ms);
    write_eeprom(_BV(EEPM1), 0xF0); /* without erasing */
    EECR |= _BV(EERIE);
    sei();
    _delay_ms(3);
    EECR |= _BV(EERE);
    print_hex(EEDR);
    print_hex(interrupts);
}

static void show_rise_time(void)
{
    DDRD = _BV(PD5);
    DDRD = 0;
    PORTD = _BV(PD5);
    const uint8_t at_once = PIND;
    _delay_us(15);
    const uint8_t later = PIND;
    print_hex(at_once & _BV(PD5));
    print_hex(later & _BV(PD5));
}

static void show_early_flag(void)
{
    TCCR0B = _BV(CS00);
    _delay_us(100);
    TCCR0B = 0;
    TIMSK0 = _BV(TOIE0);
    sei();
    _delay_us(10);
    print_hex(interrupts);
}

/* Two bytes back to back complete once, and entering the handler clears the flag. */
static void show_transmit_complete(void)
{
    UCSR0B |= _BV(TXCIE0);
    sei();
    print_hex(0xAA);
    _delay_us(150);
    const uint8_t too_early = interrupts;
    _delay_us(100);
    const uint8_t in_the_end = interrupts;
    print_hex(UCSR0A & _BV(TXC0));
    print_hex(too_early);
    print_hex(in_the_end);
}

static void show_noise(void)
{
    static volatile uint8_t untouched[8] __attribute__((section(".noinit")));
    uint8_t ram_bits = 0;
    uint8_t pin_changes = 0;
    for (uint8_t i = 0; i < 64; i++) {
        ram_bits |= untouched[i % sizeof untouched];
        const uint8_t before = PINC;
        pin_changes |= before ^ PINC;
    }
    print_hex(ram_bits != 0);
    print_hex(pin_changes);
}

/* As a student's own program might, breaking one of the toy's rules with every byte. */
static void answer_at_9600_baud(void)
{
    UBRR0 = 207;
    DDRD = _BV(PD6);
    for (;;) {
        print_hex(receive());
        PORTD = _BV(PD6);
        PORTD = 0;
    }
}

int main(void)
{
    UCSR0A = _BV(U2X0);
    UBRR0 = 16;
    UCSR0B = _BV(RXEN0) | _BV(TXEN0);

    uint8_t request = receive();
    if (request == '~') {
        is_mirrored = true;
        request = receive();
    }
    if (request >= 'A' && request <= 'Z') {
        power_down(request);
    }
    misuse_pins(request);
    misuse_devices(request);
    if (request == '1') {
        show_uart_depth();
    } else if (request == '2') {
        show_eeprom_timing();
    } else if (request == '3') {
        show_rise_time();
    } else if (request == '4') {
        show_early_flag();
    } else if (request == '5') {
        show_noise();
    } else if (request == '6') {
        volatile uint8_t deep[300];
        deep[0] = request;
        print_hex(deep[0]);
    } else if (request == '7') {
        show_transmit_complete();
    } else if (request == '8') {
        answer_at_9600_baud();
    }
    for (;;) {
    }
}
