"""The rules that every chapter uses: throws, Hero Points and Triage."""
