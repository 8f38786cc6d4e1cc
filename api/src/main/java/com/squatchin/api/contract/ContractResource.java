package com.squatchin.api.contract;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;

/** The contract, for code generators and the documentation page. */
@Path("/v1/openapi.yaml")
public final class ContractResource {
    @GET
    @Produces("application/yaml;charset=utf-8")
    public String contract() {
        return Contract.yaml();
    }
}
