/* An Uno with the LCD Keypad Shield, in simavr: `shield IMAGE.elf`.
 *
 * It takes the keys a, d, w, s and Enter on standard input, and turns each into a bouncing voltage
 * on A0. Whenever the LED goes out it prints what the LCD's pins have put in its memory, and how
 * much RAM has never been touched. The serial port goes to standard output too. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <simavr/avr_adc.h>
#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

enum { CYCLES_PER_MS = 16000, RAM_START = 0x100, PAINT = 0xA5, RELEASED_MV = 5000, PATIENCE_MS = 120000 };

static avr_t *avr;
/* Glyphs from 0x40 and cells from 0x80, as the address instructions number them. simavr's own
 * model keeps the glyphs and the second row in the same bytes, so it cannot serve. */
static struct { uint8_t memory[256], address, byte; int four_bits, half; } lcd;
static FILE *out;

static avr_irq_t *pin(char port, int bit) {
    return avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ(port), bit);
}

static void hold(int millivolts, int ms) {
    avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_ADC0), millivolts);
    for (avr_cycle_count_t end = avr->cycle + ms * CYCLES_PER_MS; avr->cycle < end;) {
        int state = avr_run(avr);
        if (state == cpu_Crashed || state == cpu_Done) exit(1);
    }
}

static void latch(avr_irq_t *enable, uint32_t level, void *unused) {
    (void)unused;
    if (level || !enable->value) return;
    for (int bit = 7; bit >= 4; bit--) lcd.byte = lcd.byte << 1 | pin('D', bit)->value;
    if (!lcd.four_bits) lcd.byte <<= 4;
    else if ((lcd.half = !lcd.half)) return;
    if (pin('B', 0)->value) lcd.memory[lcd.address++] = lcd.byte;
    else if (lcd.byte >= 0x40) lcd.address = lcd.byte;
    else if (lcd.byte >= 0x20) lcd.four_bits = !(lcd.byte & 0x10);
    else if (lcd.byte == 0x01) memset(lcd.memory + 0x80, ' ', 0x80);
}

static void echo(avr_irq_t *irq, uint32_t byte, void *unused) {
    (void)irq, (void)unused;
    fputc(byte, out);
}

static void dump(const char *name, int from, int count) {
    fputs(name, out);
    for (int at = from; at < from + count; at++) fprintf(out, " %d", lcd.memory[at]);
    fputc('\n', out);
}

int main(int count, char **arguments) {
    static elf_firmware_t image;
    /* simavr chatters on standard output, so that is kept for our own lines. */
    out = fdopen(dup(STDOUT_FILENO), "w");
    if (!freopen("/dev/null", "w", stdout) || count != 2 || elf_read_firmware(arguments[1], &image)) return 2;
    avr = avr_make_mcu_by_name("atmega328p");
    avr_init(avr);
    image.frequency = CYCLES_PER_MS * 1000;
    image.vcc = image.avcc = image.aref = RELEASED_MV;
    avr_load_firmware(avr, &image);
    int stack_floor = RAM_START + image.datasize + image.bsssize;
    memset(avr->data + stack_floor, PAINT, avr->ramend + 1 - stack_floor);

    uint32_t no_flags = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), echo, NULL);
    avr_irq_register_notify(pin('B', 1), latch, NULL);

    for (;;) {
        hold(RELEASED_MV, 25);
        for (int waited = 0; pin('B', 5)->value; waited++) {
            if (waited > PATIENCE_MS) return 1;
            hold(RELEASED_MV, 1);
        }
        hold(RELEASED_MV, 25);
        int free_bytes = 0;
        while (avr->data[stack_floor + free_bytes] == PAINT) free_bytes++;
        dump("top", 0x80, 16);
        dump("bottom", 0xC0, 16);
        dump("glyphs", 0x40, 64);
        fprintf(out, "free %d\n", free_bytes);
        fflush(out);

        static const char keys[] = "dwsa\r";
        static const int millivolts[] = {0, 490, 1250, 2000, 3130};
        int typed = getchar();
        const char *key = typed > 0 ? strchr(keys, typed) : NULL;
        if (!key) return 0;
        hold(millivolts[key - keys], 2);
        hold(RELEASED_MV, 1);
        hold(millivolts[key - keys], 30);
    }
}
