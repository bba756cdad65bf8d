// Reads wide characters as bytes. The C library cannot do so from a stream that we have made.

static wint_t read_wide(FILE *file) {
  mbstate_t state;
  wchar_t wide;
  memset(&state, 0, sizeof state);
  for (int next; (next = getc(file)) != EOF;) {
    char byte = (char)next;
    size_t size = mbrtowc(&wide, &byte, 1, &state);
    if (size == (size_t)-1) break;
    if (size != (size_t)-2) return (wint_t)wide;
  }
  return WEOF;
}

STAND_IN wint_t fgetwc(FILE *file) {
  return read_wide(file);
}

STAND_IN wint_t(getwc)(FILE *file) {
  return read_wide(file);
}

STAND_IN wint_t(getwchar)(void) {
  return read_wide(stdin);
}

STAND_IN wint_t ungetwc(wint_t wide, FILE *file) {
  char bytes[MB_LEN_MAX];
  int size = wctomb(bytes, (wchar_t)wide);
  if (size < 0) return WEOF;
  while (size > 0) ungetc((unsigned char)bytes[--size], file);
  return wide;
}

STAND_IN wchar_t *fgetws(wchar_t *line, int room, FILE *file) {
  int size = 0;
  for (wint_t wide = 0; size < room - 1 && wide != L'\n';) {
    wide = read_wide(file);
    if (wide == WEOF) break;
    line[size++] = (wchar_t)wide;
  }
  line[size] = L'\0';
  return size > 0 ? line : NULL;
}
