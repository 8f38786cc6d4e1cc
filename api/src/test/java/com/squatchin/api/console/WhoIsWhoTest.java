package com.squatchin.api.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.squatchin.api.console.web.WhoIsWho;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WhoIsWhoTest {
    private final WhoIsWho nobody = new WhoIsWho(Map.of());

    @Test
    void aCodeReadsAsWordsAndASigningKeysIdStaysAsItIs() {
        assertThat(nobody.detail("green_light_revoked")).isEqualTo("Green light revoked");
        assertThat(nobody.detail("START_FAILED")).isEqualTo("Start failed");
        assertThat(nobody.detail("q7Rk_2mXw-9Tb")).isEqualTo("q7Rk_2mXw-9Tb");
    }
}
