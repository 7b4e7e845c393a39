"""Takes up all the room that a browser gives a site."""

FILL_STORAGE = """() => {
  for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(`${count++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
